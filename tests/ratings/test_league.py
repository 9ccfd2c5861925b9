from statistics import fmean

import pytest
from django.core.management import CommandError, call_command

from ratings.standing import MOST_ADVANCE
from ratings.trials.farming import FARMS, everybody, harvests
from ratings.trials.league import League


def played(seed):
    league = League(size=40, players=4, seed=seed)
    league.play_rounds(100)
    return league


@pytest.fixture(scope="module")
def league():
    return played(seed=1)


def test_ratings_recover_the_order_of_true_skill(league):
    # One league of forty measures a correlation only to within about 0.07.
    assert fmean(each.agreement() for each in (league, played(2), played(3))) > 0.7


@pytest.mark.parametrize("farm", FARMS)
def test_farming_wins_does_not_climb_the_leaderboard(league, farm):
    found = harvests(league, FARMS[farm], wins=200)
    assert found[200].points - found[0].points <= MOST_ADVANCE
    assert found[200].points - found[20].points <= 2
    assert found[200].place >= found[0].place - 2


def test_as_many_wins_against_everybody_do_reach_the_top(league):
    assert harvests(league, everybody, wins=100)[-1].place == 1


@pytest.mark.parametrize(
    "arguments", [("simulate_ratings", "--size=3"), ("calibrate_grades", "--matches=0")]
)
def test_a_trial_too_small_to_run_is_refused(arguments):
    with pytest.raises(CommandError, match="at least"):
        call_command(*arguments)
