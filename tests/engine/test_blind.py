import pytest

from games.engine import Phase, Reason, view
from tests.engine.positions import LEVEL, SWEEP, answer_close, choices, dealt, do, verbs


def blind(place, hands=LEVEL, **options):
    return do(dealt(hands, blind_trump=True, **options), 0, "blind", str(place))


def test_the_caller_may_point_to_any_card_of_the_second_batch():
    assert choices(dealt(LEVEL, blind_trump=True), 0, "blind") == ["5", "6", "7", "8"]
    assert verbs(dealt(LEVEL), 0) == {"trump"}


@pytest.mark.parametrize(("place", "card"), [(5, "TS"), (6, "9S"), (7, "AH"), (8, "KH")])
def test_that_card_is_shown_to_all_sets_trump_and_stays_in_the_hand(place, card):
    state = blind(place, SWEEP, preset="simple")
    for seat in (0, 1, 2, 3, None):
        assert (view(state, seat).trump_card, view(state, seat).trump) == (card, card[1])
    assert card in view(state, 0).hand
    assert (state.deal.phase, state.deal.turn, view(state, 2).barred) == (Phase.PLAY, 0, None)


def test_half_court_is_not_offered_after_it():
    assert blind(5, half_court=True).deal.phase is Phase.PLAY


def test_a_side_short_of_trumps_still_gets_a_redeal():
    hands = (SWEEP[2], SWEEP[1], SWEEP[0], SWEEP[3])
    assert blind(8, hands).results[-1].reason is Reason.SHORT_TRUMPS


def test_a_lone_player_may_not_call_blind():
    state = answer_close(blind(5, partner_close=True), 0)
    state = do(do(state, 2, "give", "AD KD"), 0, "give", "AD KD")
    assert verbs(state, 0) == {"trump"}
