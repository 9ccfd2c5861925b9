import pytest

from games.engine import Phase, Reason, awaited, view
from tests.engine.positions import (
    LEVEL,
    SWEEP,
    answer_close,
    award,
    called,
    choices,
    do,
    play_out,
    verbs,
)


def offered(hands=SWEEP, **options):
    return called(hands, partner_close=True, **options)


def exchanged(hands=SWEEP, back="AD KD", **options):
    state = answer_close(offered(hands, **options), 0)
    return do(do(state, 2, "give", "AD KD"), 0, "give", back)


def test_all_four_are_asked_at_once_after_the_second_batch():
    state = offered()
    assert (state.deal.phase, awaited(state)) == (Phase.CLOSE, (0, 1, 2, 3))
    assert [len(hand) for hand in state.deal.hands] == [8] * 4


def test_nobody_is_asked_without_the_option():
    assert verbs(called(SWEEP), 1) == set()


def test_a_redeal_comes_before_the_offer():
    assert offered(trump="D").results[-1].reason is Reason.SHORT_TRUMPS


def test_if_nobody_wishes_to_the_caller_leads_as_usual():
    state = answer_close(offered())
    assert (state.deal.phase, state.deal.lone, awaited(state)) == (Phase.PLAY, None, (0,))


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (3, 2, 1, 0)])
def test_of_several_the_first_in_order_from_the_caller_plays_alone(order):
    state = offered()
    for seat in order:
        state = do(state, seat, "close", "yes" if seat else "no")
    assert state.deal.lone == 1


def test_a_wish_that_is_not_granted_stays_private():
    state = answer_close(offered(), 1, 3)
    answers = [(each.seat, each.argument) for each in view(state, 2).actions[1:]]
    assert answers == [(1, "yes"), (2, "no")]


def test_the_partner_hands_over_two_cards_and_gets_two_back():
    state = exchanged(back="AH KH")
    assert " ".join(view(state, 0).hand) == "AS KS QS JS TS 9S AD KD"
    assert " ".join(view(state, 2).hand) == "AH KH QD JD TD 9D 8D 7D"


def test_only_the_two_partners_see_the_exchanged_cards():
    def gifts(seat):
        return [each.argument for each in view(exchanged(), seat).actions if each.verb == "give"]

    assert gifts(0) == gifts(2) == ["AD KD", "AD KD"]
    assert gifts(1) == gifts(3) == gifts(None) == ["", ""]


def test_the_lone_player_names_trump_afresh_and_leads():
    state = answer_close(offered(), 3)
    state = do(do(state, 1, "give", "8S 7S"), 3, "give", "8S 7S")
    assert choices(state, 3, "trump") == ["S", "H", "D", "C"]
    state = do(state, 3, "trump", "C")
    assert (state.deal.trump, state.deal.phase, awaited(state)) == ("C", Phase.PLAY, (3,))


def test_the_partner_sits_out_so_a_trick_has_three_cards():
    state = play_out(do(exchanged(), 0, "trump", "S"), tricks=1)
    assert [play.seat for play in state.deal.tricks[0].plays] == [0, 1, 3]


@pytest.mark.parametrize("kapothi", ["after_six", "after_four", "automatic"])
def test_eight_tricks_alone_pay_three_and_no_kapothi_is_asked(kapothi):
    assert award(play_out(do(exchanged(kapothi=kapothi), 0, "trump", "S"))) == (3, 0)


def test_fewer_is_played_out_and_gives_five_to_the_other_side():
    state = play_out(do(exchanged(LEVEL), 0, "trump", "S"))
    assert (state.deal.taken, award(state), state.carried) == ((4, 4), (0, 5), 0)


def test_a_partner_close_collects_the_carry():
    assert award(play_out(do(exchanged(carried=2), 0, "trump", "S"))) == (5, 0)
