import pytest

from games.engine import Fault, Illegal, Phase, Reason, Rules, awaited, scoring
from tests.engine.positions import (
    BROKEN,
    LEVEL,
    ONE_LOSER,
    SWEEP,
    SWEPT,
    award,
    called,
    do,
    play_out,
)


def tokens(tricks, caller=0, announced_by=None, **options):
    return scoring.award(Rules.parse(options), tricks, caller, announced_by)[1]


@pytest.mark.parametrize("won", [5, 6, 7])
def test_the_callers_side_gets_one_for_five_to_seven_tricks(won):
    assert tokens((won, 8 - won), caller=2) == (1, 0)
    assert tokens((8 - won, won), caller=1) == (0, 1)


@pytest.mark.parametrize("won", [5, 6, 7])
def test_the_other_side_gets_two_for_five_to_seven_tricks(won):
    assert tokens((8 - won, won), caller=2) == (0, 2)
    assert tokens((won, 8 - won), caller=3) == (2, 0)


def test_four_all_pays_nobody():
    state = play_out(called(LEVEL))
    assert (state.results[-1].reason, state.score) == (Reason.TIE, (0, 0))


@pytest.mark.parametrize(
    ("ties", "before", "after"),
    [
        ("stack", 0, 1),
        ("stack", 1, 2),
        ("stack", 2, 3),
        ("cancel", 0, 1),
        ("cancel", 1, 0),
        ("single", 0, 1),
        ("single", 1, 1),
    ],
)
def test_a_tie_changes_the_carry(ties, before, after):
    assert play_out(called(LEVEL, ties=ties, carried=before)).carried == after


def test_carried_tokens_go_on_top_to_the_next_side_that_scores():
    state = play_out(called(BROKEN, carried=2, score=(3, 1)))
    assert (award(state), state.score, state.carried) == ((0, 4), (3, 5), 0)


def test_an_automatic_kapothi_pays_three_to_either_side_unasked():
    assert award(play_out(called(SWEEP, kapothi="automatic"))) == (3, 0)
    assert award(play_out(called(SWEPT, kapothi="automatic"))) == (0, 3)


@pytest.mark.parametrize(("rule", "tricks"), [("after_six", 6), ("after_four", 4)])
@pytest.mark.parametrize(("hands", "winner"), [(SWEEP, 0), (SWEPT, 1)])
def test_the_winner_of_the_trick_is_asked_before_leading(rule, tricks, hands, winner):
    state = play_out(called(hands, kapothi=rule))
    assert (state.deal.phase, awaited(state)) == (Phase.KAPOTHI, (winner,))
    assert len(state.deal.tricks) == tricks
    with pytest.raises(Illegal) as refusal:
        do(state, winner, "play", state.deal.hands[winner][0])
    assert refusal.value.fault is Fault.NOT_NOW


def test_a_side_that_has_lost_a_trick_is_not_asked():
    assert play_out(called(LEVEL, kapothi="after_six")).deal.phase is Phase.SCORED


@pytest.mark.parametrize("rule", ["after_six", "after_four"])
def test_yes_and_a_sweep_pays_three(rule):
    assert award(play_out(called(SWEEP, kapothi=rule), kapothi="yes")) == (3, 0)
    assert award(play_out(called(SWEPT, kapothi=rule), kapothi="yes")) == (0, 3)


def test_a_broken_kapothi_gives_four_to_the_other_side():
    assert award(play_out(called(ONE_LOSER), kapothi="yes")) == (0, 4)


def test_a_broken_kapothi_is_played_out_and_replaces_a_tie():
    state = play_out(called(LEVEL, kapothi="after_four"), kapothi="yes")
    assert (state.deal.taken, award(state), state.carried) == ((4, 4), (0, 4), 0)


def test_after_no_a_sweep_pays_the_ordinary_one_or_two():
    assert award(play_out(called(SWEEP), kapothi="no")) == (1, 0)
    assert award(play_out(called(SWEPT), kapothi="no")) == (0, 2)


def test_after_no_a_tie_is_still_a_tie():
    assert play_out(called(LEVEL, kapothi="after_four"), kapothi="no").carried == 1


def test_a_kapothi_made_or_broken_collects_the_carry():
    assert award(play_out(called(SWEEP, carried=1), kapothi="yes")) == (4, 0)
    assert award(play_out(called(ONE_LOSER, carried=1), kapothi="yes")) == (0, 5)


@pytest.mark.parametrize(
    ("target", "score", "winner"),
    [(10, (9, 7), None), (10, (9, 8), 1), (10, (9, 9), 1), (1, (0, 0), 1), (20, (0, 17), None)],
)
def test_the_first_side_with_the_target_or_more_wins(target, score, winner):
    assert play_out(called(BROKEN, target=target, score=score)).winner == winner


def test_nothing_is_played_after_the_match_is_won():
    state = do(play_out(called(BROKEN, target=2)), None, "next")
    assert state.deal.phase is Phase.FINISHED
    with pytest.raises(Illegal) as refusal:
        do(state, 0, "chop")
    assert refusal.value.fault is Fault.MATCH_OVER
