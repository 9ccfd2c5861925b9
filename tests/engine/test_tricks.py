import pytest

from games.engine import Fault, Illegal, start_position
from games.engine.tricks import winning
from tests.engine.positions import LEVEL, called, choices, do, play, play_out, trick

HANDS = ["AS 7S 8H", "KS 7H 7D", "AH KH 8D", "QS 9H 7C"]


def ending(trump="H"):
    return start_position([hand.split() for hand in HANDS], trump, leader=0)


def test_cards_rank_from_the_ace_down_to_the_seven():
    ranks = "AKQJT987"
    for place, higher in enumerate(ranks):
        for lower in ranks[place + 1 :]:
            assert winning(trick(f"{lower}S {higher}S"), "H").seat == 1
            assert winning(trick(f"{higher}S {lower}S"), "H").seat == 0


def test_a_low_trump_beats_the_ace_led():
    assert winning(trick("AS 7H KS QS"), "H").seat == 1


def test_the_highest_of_several_trumps_wins():
    assert winning(trick("AS 7H JH 8H"), "H").seat == 2


def test_a_card_of_another_plain_suit_never_wins():
    assert winning(trick("7S AD AC KD"), "H").seat == 0


def test_the_leader_may_play_anything():
    assert choices(ending(), 0, "play") == ["AS", "7S", "8H"]


def test_a_player_must_follow_suit():
    state = play(ending(), "AS")
    assert choices(state, 1, "play") == ["KS"]
    with pytest.raises(Illegal, match="Seat 1 holds a spade and must follow suit") as refusal:
        play(state, "7H")
    assert refusal.value.fault is Fault.MUST_FOLLOW


def test_nobody_has_to_trump():
    assert choices(play(ending(), "AS KS"), 2, "play") == ["AH", "KH", "8D"]


def test_nobody_has_to_overtrump():
    hands = [["AD", "KD"], ["9H", "7S"], ["AH", "7H"], ["7C", "8C"]]
    state = play(start_position(hands, "H", leader=0), "AD 9H")
    assert choices(state, 2, "play") == ["AH", "7H"]


def test_the_winner_leads_next():
    state = play(ending(), "AS KS KH QS")
    assert (state.deal.turn, state.deal.taken) == (2, (1, 0))


def test_partners_sit_opposite_and_share_their_tricks():
    state = play(ending(), "AS KS 8D QS  8H 7H AH 9H")
    assert [each.winner for each in state.deal.tricks] == [0, 2]
    assert state.deal.taken == (2, 0)


def test_all_eight_tricks_are_played_even_when_the_deal_is_decided():
    assert len(play_out(called(LEVEL)).deal.tricks) == 8


@pytest.mark.parametrize(
    ("seat", "verb", "argument", "fault"),
    [
        (1, "play", "KS", Fault.OUT_OF_TURN),
        (7, "play", "AS", Fault.OUT_OF_TURN),
        (-1, "play", "QS", Fault.OUT_OF_TURN),
        (0, "play", "KS", Fault.NOT_HELD),
        (0, "play", "", Fault.NOT_HELD),
        (0, "trump", "S", Fault.NOT_NOW),
        (0, "challenge", "1 0", Fault.NO_CHALLENGE),
        (None, "next", "", Fault.OUT_OF_TURN),
    ],
)
def test_an_illegal_action_is_refused_with_its_reason(seat, verb, argument, fault):
    with pytest.raises(Illegal) as refusal:
        do(ending(), seat, verb, argument)
    assert refusal.value.fault is fault
