from collections import Counter
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from games.engine import Reason, Rules
from ratings.grades import LETTERS, grade
from ratings.outcomes import Outcome
from ratings.tallies import PlayCounts, tallies
from ratings.trials import calibration
from tests.engine.playouts import random_match, random_rules
from tests.engine.positions import SWEPT, answer_close, called, do, play_out

GOOD = PlayCounts(tricks=22, tricks_played=72, calls=2, calls_made=2, calls_faced=5, calls_broken=2)
PAR = PlayCounts(tricks=16, tricks_played=64, calls=2, calls_made=1, calls_faced=4, calls_broken=1)


def test_the_five_parts_add_up_to_the_grade():
    graded = grade(Outcome.WON, 10, 4, GOOD)
    assert [part.points for part in graded.parts] == [30, 14, 14, 15, 12]
    assert (graded.points, graded.letter, graded.next_letter) == (85, "A", ("S", LETTERS["S"]))


def test_each_part_says_how_many_more_would_have_earned_full_marks():
    assert [part.short for part in grade(Outcome.WON, 10, 4, GOOD).parts] == [0, 4, 5, 0, 1]
    best = grade(Outcome.WON, 14, 0, replace(GOOD, tricks=27, calls_broken=3))
    assert (best.points, best.letter, best.next_letter) == (100, "S", None)


def test_having_no_call_to_make_neither_helps_nor_harms():
    def points(calls, made):
        return grade(Outcome.DRAWN, 5, 5, replace(PAR, calls=calls, calls_made=made)).points

    assert points(2, 0) < points(0, 0) < points(2, 2)
    assert points(0, 0) == pytest.approx(points(2, 1), abs=1)
    flawless = PlayCounts(tricks=8, tricks_played=8, calls_faced=1, calls_broken=1)
    assert grade(Outcome.WON, 3, 0, flawless).points == 100


def test_a_leaver_gets_an_e_however_well_the_seat_was_played():
    assert grade(Outcome.LEFT, 10, 0, GOOD).letter == "E"


@pytest.mark.parametrize("seed", range(12))
def test_tallies_agree_with_the_score_sheet_under_any_rules(seed):
    rng = Random(seed)
    states = random_match(random_rules(rng, players=4, target=6), rng).states
    by_seat, last = tallies(states[-1]), states[-1]
    results = [result for result in last.results if not result.thrown_in]
    for side in (0, 1):
        ours, theirs = by_seat[side::2], by_seat[1 - side :: 2]
        assert sum(each.tricks for each in ours) == sum(result.tricks[side] for result in results)
        assert ours[0].calls_faced == sum(each.calls for each in theirs)
        scoring = sum(result.award[side] > 0 for result in results)
        assert sum(each.calls_made for each in ours) + ours[0].calls_broken == scoring
        sweeps = [r for r in results if r.tricks[side] == 8 and r.reason is not Reason.REVOKE]
        assert ours[0].kapothis == len(sweeps)
    assert sum(each.calls for each in by_seat) == last.rounds
    deals = {state.deal.number: state.deal for state in states}.values()
    for seat, tally in enumerate(by_seat):
        tricks = [trick for deal in deals if deal.sitting_out != seat for trick in deal.tricks]
        assert tally.tricks_played == len(tricks)
        assert tally.tricks == sum(trick.winner == seat for trick in tricks)


def test_between_equal_bots_every_letter_occurs_and_winners_average_well_above_losers():
    graded = list(calibration.grades(Rules(), matches=30, seed=1))
    letters = Counter(each.letter for _, each in graded)
    assert set(letters) == set(LETTERS)
    assert letters["S"] / len(graded) < 0.12
    won, lost = (
        fmean(each.points for outcome, each in graded if outcome is wanted)
        for wanted in (Outcome.WON, Outcome.LOST)
    )
    assert won > lost + 35


def test_half_court_takes_the_call_over_and_is_no_kapothi():
    state = answer_close(called(SWEPT, half_court=True), 1, verb="half")
    caller, lone, _, partner = tallies(play_out(do(state, 1, "trump", "S")))
    assert (lone.tricks, lone.tricks_played, lone.calls_made, lone.kapothis) == (4, 4, 1, 0)
    assert (caller.calls, caller.calls_faced, partner.tricks_played) == (0, 1, 0)
