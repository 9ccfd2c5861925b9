from dataclasses import replace

import pytest

from games.engine import DECK, Phase, Rules, awaited, deal_from, scoring, view
from tests.engine.positions import award, choices, do, fresh, play, play_out

THIRTY = Rules.parse({"players": 3}).deck


def three(score=(0, 0, 0)):
    """Seat 0 holds every spade, and the ace and king of hearts."""
    return replace(deal_from(fresh(players=3), THIRTY), score=score)


def two(deck=DECK, score=(0, 0)):
    return replace(deal_from(fresh(players=2), deck), score=score)


def test_three_play_without_the_sevens_of_clubs_and_diamonds():
    assert set(DECK) - set(THIRTY) == {"7C", "7D"}


def test_three_get_ten_each_in_one_batch_starting_with_the_caller():
    state = deal_from(fresh(players=3, dealer=0), THIRTY)
    assert state.deal.hands == (THIRTY[20:], THIRTY[:10], THIRTY[10:20])


def test_of_three_the_caller_sees_all_ten_names_trump_and_leads():
    assert [len(view(three(), seat).hand) for seat in range(3)] == [10, 10, 10]
    state = do(three(), 0, "trump", "S")
    assert (state.deal.phase, awaited(state)) == (Phase.PLAY, (0,))


def test_of_three_each_trick_is_a_point_and_nobody_is_asked_about_kapothi():
    assert award(play_out(do(three(), 0, "trump", "S"))) == (10, 0, 0)


@pytest.mark.parametrize(
    ("before", "winner"),
    [((14, 0, 0), None), ((15, 24, 0), 0), ((15, 25, 0), None), ((15, 26, 26), None),
     ((15, 26, 0), 1), ((17, 26, 26), 0)],
)  # fmt: skip
def test_of_three_the_player_alone_in_front_with_25_or_more_wins(before, winner):
    assert play_out(do(three(before), 0, "trump", "S")).winner == winner


def test_of_two_the_non_dealer_gets_the_first_eight_and_leads():
    state = two()
    assert (state.deal.hands, state.deal.stock) == ((DECK[:8], DECK[8:16]), DECK[16:])
    assert (state.deal.phase, awaited(state)) == (Phase.PLAY, (0,))


def test_the_top_of_the_draw_pile_is_shown_sets_trump_and_stays_on_top():
    seen = view(two(), None)
    assert (seen.trump_card, seen.trump, seen.stock) == ("AD", "D", 16)


def test_the_winner_draws_and_then_the_loser():
    state = play(two(DECK[1:9] + DECK[:1] + DECK[9:]), "KS AS")
    assert (state.deal.hands[1][-1], state.deal.hands[0][-1]) == ("AD", "KD")
    assert awaited(state) == (1,)


def test_suit_must_be_followed_while_the_pile_lasts_too():
    assert choices(play(two(DECK[1:9] + DECK[:1] + DECK[9:]), "KS"), 1, "play") == ["AS"]


def test_two_play_sixteen_tricks_and_draw_after_the_first_eight():
    assert [len(hand) for hand in play_out(two(), tricks=8).deal.hands] == [8, 8]
    assert [len(hand) for hand in play_out(two(), tricks=9).deal.hands] == [7, 7]
    assert sum(play_out(two()).results[-1].tricks) == 16


@pytest.mark.parametrize(
    ("tricks", "rounds"), [((9, 7), (1, 0)), ((0, 16), (0, 1)), ((8, 8), (0, 0))]
)
def test_of_two_more_tricks_wins_the_round(tricks, rounds):
    assert scoring.award(Rules.parse({"players": 2}), tricks, caller=0)[1] == rounds


def test_a_drawn_round_carries_nothing():
    assert scoring.scored(two(), *scoring.award(two().rules, (8, 8), caller=0)).carried == 0


@pytest.mark.parametrize(("before", "winner"), [((1, 2), None), ((2, 2), 0)])
def test_three_rounds_win_the_match(before, winner):
    state = two(score=before)
    assert scoring.scored(state, *scoring.award(state.rules, (9, 7), caller=0)).winner == winner


def test_in_the_small_games_the_deal_passes_to_the_right():
    assert do(play_out(two()), None, "next").deal.dealer == 0
    assert do(play_out(do(three(), 0, "trump", "S")), None, "next").deal.dealer == 0


@pytest.mark.parametrize("players", [2, 3])
def test_of_the_options_only_shuffle_applies(players):
    plain = Rules.parse({"players": players})
    options = {"honour": True, "partner_close": True, "number_card_redeal": True, "target": 1}
    assert Rules.parse({"players": players, "kapothi": "after_four", **options}) == plain
    assert plain.shuffle == "by_hand"
    assert Rules.parse({"players": players, "shuffle": "automatic"}).shuffle == "automatic"
