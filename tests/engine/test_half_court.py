import pytest

from games.engine import Phase, Reason, awaited, view
from tests.engine.positions import (
    LEVEL,
    SWEPT,
    answer_close,
    award,
    called,
    do,
    play_out,
    verbs,
)


def offered(hands=SWEPT, **options):
    return called(hands, half_court=True, **options)


def answered(*wishing, **options):
    return answer_close(offered(**options), *wishing, verb="half")


def test_both_opponents_are_asked_before_the_second_batch_with_the_cross_lifted():
    seen = view(offered(), 2)
    assert (seen.phase, seen.awaited, seen.counts) == (Phase.HALF, (1, 3), (4, 4, 4, 4))
    assert (seen.barred, len(seen.hand)) == (None, 4)


def test_if_both_decline_the_deal_goes_on_as_usual():
    state = answered()
    assert (state.deal.phase, awaited(state), state.deal.stock) == (Phase.PLAY, (0,), ())
    assert answered(partner_close=True).deal.phase is Phase.CLOSE
    assert answered(trump="D").results[-1].reason is Reason.SHORT_TRUMPS


def test_of_two_the_first_in_order_from_the_caller_has_it():
    assert do(do(offered(), 3, "half", "yes"), 1, "half", "yes").deal.lone == 1
    assert answered(3).deal.lone == 3


def test_the_answers_are_private():
    assert view(do(offered(), 3, "half", "yes"), 1).actions[1:] == ()
    assert [each.seat for each in view(answered(1, 3), 0).actions[1:]] == [1]


def test_the_lone_player_names_a_suit_afresh_and_the_cross_stays_off():
    number_cards = ("AS KS QS JS AH KH QH JH", "7S 8S 9S TS 7H 8H 9H TH", *SWEPT[2:])
    state = answered(1, hands=number_cards, blind_trump=True, number_card_redeal=True)
    assert (verbs(state, 1), state.deal.trump, view(state, 2).barred) == ({"trump"}, None, None)


def test_four_tricks_pay_three_with_no_more_cards_redeal_or_question():
    state = answered(1, partner_close=True, kapothi="after_four", carried=1)
    state = play_out(do(state, 1, "trump", "S"))
    assert (state.results[-1].reason, award(state)) == (Reason.HALF_MADE, (0, 4))
    assert [play.seat for play in state.deal.tricks[0].plays] == [1, 2, 0]
    assert (state.deal.taken, len(state.deal.stock), len(state.deal.hands[3])) == ((0, 4), 16, 4)


@pytest.mark.parametrize(("stop", "tricks"), [(False, (4, 0)), (True, (1, 0))])
def test_a_lost_trick_gives_three_to_the_other_side(stop, tricks):
    state = play_out(do(answered(1, hands=LEVEL, stop_when_decided=stop), 1, "trump", "S"))
    assert (state.results[-1].reason, award(state)) == (Reason.HALF_BROKEN, (3, 0))
    assert state.deal.taken == tricks
