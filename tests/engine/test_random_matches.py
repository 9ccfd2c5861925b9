"""What holds in every match, over random options and numbers of players."""

import re
from functools import reduce
from itertools import pairwise
from random import Random

import pytest

from games.engine import DECK, Action, Illegal, Phase, Verb, apply, awaited, legal_actions, view
from games.engine.deck import gathered
from tests.engine.playouts import random_match, random_rules, redeal_unseen, unseen


@pytest.fixture(scope="module")
def matches():
    return [random_match(random_rules(rng), rng) for rng in map(Random, range(40))]


def sampled(matches, every):
    return [state for match in matches for state in match.states[::every]]


def test_the_matches_reach_every_phase_verb_and_game(matches):
    assert {state.deal.phase for state in sampled(matches, 1)} == set(Phase)
    assert {action.verb for match in matches for action in match.actions} == set(Verb)
    assert {match.states[0].rules.players for match in matches} == {2, 3, 4}


def test_cards_are_conserved(matches):
    for state in sampled(matches, 1):
        assert sorted(gathered(state.deal)) == sorted(state.rules.deck)


def test_a_match_ends_as_soon_as_one_side_is_alone_in_front_with_the_goal(matches):
    for state in sampled(matches, 1):
        second, best = sorted(state.score)[-2:]
        won = best >= state.rules.goal and best > second
        assert state.winner == (state.score.index(best) if won else None)
    assert all(match.states[-1].winner is not None for match in matches)


def test_scores_only_rise_and_are_the_sum_of_the_awards(matches):
    for match in matches:
        for before, after in pairwise(match.states):
            assert all(had <= has for had, has in zip(before.score, after.score, strict=True))
        awards = [result.award for result in match.states[-1].results]
        assert tuple(map(sum, zip(*awards, strict=True))) == match.states[-1].score


def test_replaying_the_log_gives_the_same_state(matches):
    for match in matches:
        assert reduce(apply, match.actions, match.states[0]) == match.states[-1]


def test_every_awaited_seat_can_act_and_otherwise_the_house_can(matches):
    for state in sampled(matches, 3):
        if state.deal.phase is not Phase.FINISHED:
            assert all(legal_actions(state, seat) for seat in awaited(state) or [None])


def test_any_action_that_is_not_listed_is_refused(matches):
    rng = Random(1)
    arguments = ["", "yes", "S", "3", "1 0", "AS KS", "99", "\0", *DECK[:4]]
    for state in sampled(matches, 3):
        seat = rng.choice([*state.rules.seats, None])
        action = Action(seat, rng.choice(list(Verb)), rng.choice(arguments), state.deal.deck)
        if action not in legal_actions(state, seat):
            with pytest.raises(Illegal):
                apply(state, action)


def test_redealing_the_unseen_cards_leaves_the_view_equal(matches):
    rng = Random(2)
    for state in sampled(matches, 3):
        seat = rng.choice([*state.rules.seats, None])
        redealt = redeal_unseen(state, seat, rng)
        assert redealt != state
        assert view(redealt, seat) == view(state, seat)


def test_a_view_names_no_unseen_card(matches):
    rng = Random(3)
    for state in sampled(matches, 11):
        seat = rng.choice([*state.rules.seats, None])
        seen = view(state, seat)
        assert not set(re.findall(r"\b[AKQJT987][SHDC]\b", repr(seen))) & set(unseen(state, seat))
        assert not any(action.deck for action in seen.shuffling + seen.actions + seen.legal)
