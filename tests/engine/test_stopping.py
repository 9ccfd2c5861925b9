"""`stop_when_decided`, and the sets of boards that are played with it."""

import pytest

from games.engine import Phase, deal_from, view
from tests.engine.positions import (
    BROKEN,
    LEVEL,
    ONE_LOSER,
    SWEEP,
    award,
    called,
    do,
    play_out,
    stacked,
)

FIVE_STRAIGHT = ("AS KS QS JS TS 7H 8H 9H", "9S 8S 7S TH AH KH QH JH", *SWEEP[2:])


@pytest.mark.parametrize(
    ("hands", "kapothi", "answer", "tricks", "tokens"),
    [
        (FIVE_STRAIGHT, "automatic", None, (5, 1), (1, 0)),
        (FIVE_STRAIGHT, "after_six", None, (5, 1), (1, 0)),
        (FIVE_STRAIGHT, "after_four", "no", (5, 0), (1, 0)),
        (FIVE_STRAIGHT, "after_four", "yes", (5, 1), (0, 4)),
        (SWEEP, "after_six", "no", (6, 0), (1, 0)),
        (SWEEP, "after_six", "yes", (8, 0), (3, 0)),
        (SWEEP, "automatic", None, (8, 0), (3, 0)),
        (ONE_LOSER, "automatic", None, (7, 1), (1, 0)),
        (LEVEL, "after_four", "no", (4, 4), (0, 0)),
        (BROKEN, "automatic", None, (1, 5), (0, 2)),
    ],
)
def test_a_deal_stops_once_its_award_cannot_change(hands, kapothi, answer, tricks, tokens):
    state = play_out(called(hands, kapothi=kapothi, stop_when_decided=True), answer)
    assert (state.results[-1].tricks, award(state)) == (tricks, tokens)
    assert award(play_out(called(hands, kapothi=kapothi), answer)) == tokens


def test_honour_play_is_never_stopped():
    state = play_out(called(FIVE_STRAIGHT, honour=True, stop_when_decided=True))
    assert (state.deal.phase, state.deal.taken) == (Phase.CHALLENGE, (5, 3))


def boards(first, *others, **options):
    """Each layout is dealt from the caller of its board, who names spades."""
    state = play_out(called(first, preset="simple", boards=1 + len(others), **options))
    for hands in others:
        assert not state.over
        state = deal_from(do(state, None, "next"), stacked(hands))
        state = play_out(do(state, state.deal.turn, "trump", "S"))
    return state


def test_a_set_carries_nothing_and_runs_past_the_target():
    state = boards(SWEEP, LEVEL, ONE_LOSER, target=1)
    assert [result.award for result in state.results] == [(3, 0), (0, 0), (1, 0)]
    assert (state.score, state.winner, state.over) == ((4, 0), 0, True)


def test_a_set_can_end_level():
    state = boards(SWEEP, SWEEP)
    assert (state.score, state.winner) == ((3, 3), None)
    assert state.over
    assert view(state, 0).over
    assert do(state, None, "next").deal.phase is Phase.FINISHED
