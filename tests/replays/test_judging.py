from dataclasses import replace
from random import Random

import pytest

from games.bots import Level, Why
from games.engine import Action, Verb
from games.replays.judging import Hindsight, judge
from games.replays.marks import Mark, accuracy, mark_for
from games.replays.trial import run_trial
from tests.engine.playouts import redeal_unseen
from tests.engine.positions import ONE_LOSER, SWEEP, called, dealt, play, play_out

FOUR_EACH_IN_REACH = ("AS KS QS JS KH 8H 9H 7H", "TS 9S 8S 7S AH TH QH JH", *SWEEP[2:])


def opinion(state, verb, argument):
    return judge(state, Action(state.deal.turn, Verb(verb), argument), seed=1)


def test_a_planted_blunder_is_flagged_with_the_better_call_and_why():
    found = opinion(dealt(SWEEP, short_trump_redeal=False), "trump", "D")
    assert mark_for(found.loss) is Mark.BLUNDER
    assert (found.better.argument, found.reason.why) == ("S", Why.LONGEST_SUIT)


def test_ducking_the_trick_that_saves_the_deal_is_a_blunder():
    state = play(play_out(called(FOUR_EACH_IN_REACH), tricks=4), "KH")
    found = opinion(state, "play", "TH")
    assert (mark_for(found.loss), found.better.argument) == (Mark.BLUNDER, "AH")
    assert found.hindsight == Hindsight("AH", 1)


def test_the_experts_own_choice_loses_nothing():
    found = opinion(dealt(SWEEP), "trump", "S")
    assert (found.loss, found.better) == (0, None)


def test_a_kapothi_that_cannot_fail_should_be_announced():
    found = opinion(play_out(called(("AS KS QS JS AH KH TS 9S", *SWEEP[1:]))), "kapothi", "no")
    assert (found.better.argument, found.hindsight.argument) == ("yes", "yes")
    assert found.loss == pytest.approx(2)


def test_hindsight_knows_that_a_sweep_would_have_failed():
    assert opinion(play_out(called(ONE_LOSER)), "kapothi", "yes").hindsight.argument == "no"


def test_hindsight_passes_over_a_call_that_would_be_thrown_in():
    assert opinion(dealt(SWEEP), "trump", "D").hindsight is None
    assert opinion(dealt(SWEEP), "trump", "H").hindsight.argument == "S"


def test_a_forced_card_is_skipped():
    assert opinion(play(play_out(called(SWEEP), tricks=1), "KS"), "play", "7S") is None


def test_equal_cards_are_skipped():
    assert opinion(play(called(SWEEP), "AS"), "play", "8S") is None


def test_a_revoke_is_not_judged():
    assert opinion(play(called(SWEEP, honour=True), "AS"), "play", "7H") is None


def test_the_judgement_rests_only_on_what_the_player_could_know():
    state = called(ONE_LOSER)
    found = [opinion(redeal_unseen(state, 0, Random(seed)), "play", "7H") for seed in range(3)]
    assert found[0].loss > 0
    assert len({replace(each, hindsight=None) for each in found}) == 1


def test_the_coach_ranks_expert_above_club_above_beginner():
    losses = run_trial(matches=3, seed=0, target=3).losses
    expert, club, beginner = (
        accuracy(losses[level]) for level in (Level.EXPERT, Level.CLUB, Level.BEGINNER)
    )
    assert expert > club > beginner


@pytest.mark.parametrize(
    ("loss", "mark"),
    [(0, None), (0.09, None), (0.1, Mark.INACCURACY), (0.3, Mark.MISTAKE), (3, Mark.BLUNDER)],
)
def test_a_greater_loss_earns_a_worse_mark(loss, mark):
    assert mark_for(loss) is mark


def test_accuracy_falls_with_each_loss_and_needs_a_choice():
    assert accuracy([]) is None
    assert 100 == accuracy([0, 0]) > accuracy([0, 0.1]) > accuracy([0, 1]) >= 50
