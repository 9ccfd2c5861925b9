"""What each lesson says, proved by the engine or the expert."""

import re
from random import Random

import pytest

from games.bots import Level, choose
from games.bots.contrasting import contrast
from games.bots.expert import evaluate
from games.bots.knowledge import Knowledge, options
from games.engine import apply, view
from games.engine.cards import of_suit
from games.engine.tricks import winning
from games.lessons.script import action_for
from games.lessons.syllabus import FIRST_DEAL, SCRIPTS
from games.lessons.walk import LessonState
from tests.engine.positions import do, play

LATER = [slug for slug in SCRIPTS if slug != FIRST_DEAL.slug]


def walks(slug, walk=None):
    """Every step, by every line of right answers."""
    walk = walk or LessonState.of(SCRIPTS[slug])
    yield walk
    for answer in walk.right:
        yield from walks(slug, walk.after(answer))


def at(slug, step):
    return next(walk.state for walk in walks(slug) if len(walk.answers) == step)


def known(slug, step):
    return Knowledge(view(at(slug, step), 0))


def fallen(state, suit):
    return len(of_suit([card for trick in state.deal.tricks for _, card in trick.plays], suit))


def best(state):
    deal = state.deal
    return tuple(winning(deal.trick or deal.tricks[-1].plays, deal.trump))


@pytest.mark.parametrize("slug", SCRIPTS)
def test_every_line_is_legal_reaches_the_end_and_names_no_hidden_card(slug):
    for walk in walks(slug):
        assert walk.right or walk.finished
        hidden = {card for hand in walk.state.deal.hands[1:] for card in hand}
        assert not hidden & set(re.findall(r"\{(\w\w)\}", f"{walk.step.words} {walk.step.wrong}"))


@pytest.mark.parametrize("slug", LATER)
def test_the_expert_prefers_every_right_answer_to_every_wrong_one(slug):
    for walk in walks(slug):
        if walk.step.answers and (found := evaluate(view(walk.state, 0), Random(0), 320)):
            worth = {action.argument: estimate.tokens for action, estimate in found.items()}
            wrong = [worth[each] for each in worth if each not in walk.right]
            assert min(worth[each] for each in walk.right) > max(wrong), (walk.step.words, worth)


@pytest.mark.parametrize("slug", SCRIPTS)
def test_every_wrong_answer_has_an_explanation(slug):
    for walk in walks(slug):
        if walk.step.answers and not walk.step.wrong:
            sight, right = view(walk.state, 0), action_for(walk.state, walk.right[0])
            wrong = [each for each in options(sight) if each.argument not in walk.right]
            assert [each.argument for each in wrong if not contrast(sight, each, right)] == []


def test_the_first_deal_goes_as_it_is_told():
    slug = FIRST_DEAL.slug
    assert len(of_suit(at(slug, 1).deal.hands[0], "H")) == 3
    winners = [best(at(slug, step)) for step in (3, 5, 7, 8, 9, 10, 11, 12)]
    assert winners == [
        *[(0, "AC"), (1, "AD"), (1, "KD"), (0, "7H")],
        *[(2, "KH"), (2, "KS"), (3, "QH"), (0, "AH")],
    ]
    assert [action.argument for action in view(at(slug, 6), 0).legal] == ["9S"]
    assert not known(slug, 7).held("D")
    assert not known(slug, 10).held("S")
    assert [at(slug, step).deal.taken[0] for step in (11, 12)] == [4, 5]
    assert (at(slug, 13).score, at(slug, 13).rules.goal) == ((1, 0), 10)


def test_the_trumps_add_up_as_the_counting_lesson_says():
    before = known("counting", 1)
    assert (fallen(at("counting", 1), "H"), before.unseen["H"]) == (6, ["TH"])
    assert [seat for seat in before.others if before.may_hold(seat, "H")] == [1]
    assert fallen(at("counting", 2), "H") == 8
    assert (fallen(at("counting", 4), "C"), fallen(at("counting", 4), "H")) == (8, 7)
    assert best(at("counting", 5)) == (0, "8H")


def test_drawing_takes_two_for_one_and_stops_at_partners_trump():
    assert [card[1] for _, card in at("drawing", 1).deal.tricks[0].plays] == ["C"] * 4
    later = known("drawing", 3)
    assert (later.unseen["C"], later.opponents_may_trump) == (["JC"], False)


def test_partners_trick_is_safe_once_and_then_is_not():
    assert best(at("partner", 1)) == (2, "7H")
    assert len(known("partner", 1).held("H")) == 3
    assert best(at("partner", 2)) == (2, "9C")
    assert best(play(at("partner", 2), "TC JC")) == (1, "JC")


def test_a_real_bot_reads_the_signal_and_the_learner_is_sent_one():
    asked = play(at("signalling", 0), "7C")
    assert choose(view(asked, 2), Level.CLUB, Random(0)).argument[1] == "C"
    assert known("signalling", 3).signal == "C"
    assert best(at("signalling", 4)) == (2, "AC")


def test_announcing_pays_as_the_lesson_says():
    sure, risky = at("announcing", 0), at("announcing", 2)
    assert (fallen(sure, "S"), known("announcing", 0).held("S")) == (6, ["TS", "9S"])
    assert (fallen(risky, "C"), "KD" in risky.deal.hands[3]) == (7, True)
    assert (at("announcing", 1).score, at("announcing", 3).score) == ((3, 0), (1, 0))
    steps = SCRIPTS["announcing"].steps
    assert play(do(sure, 0, "kapothi", "no"), steps[0].then).score == (1, 0)
    assert play(apply(risky, action_for(risky, "yes")), steps[2].then).score == (0, 4)
