"""One moment of each kind from seeded random matches, as seat 0 meets them."""

from functools import cache
from itertools import count
from random import Random

from games.board.scene import Scene, Sitter
from games.engine import Phase, Rules, apply, awaited, legal_actions, view
from tests.engine.playouts import random_action, random_start

SITTERS = (Sitter("Nimal", 1), Sitter("Ruwan", 2), Sitter("Kamala", 3), Sitter("Tharshini", 4))


def scene_of(state, seat=0, **more):
    return Scene(view(state, seat), SITTERS[: state.rules.players], bottom=seat or 0, **more)


def at(phase, *, mine=None, cards=None, tricks=None, also=lambda state: True):
    """A phase, with so many cards on the cloth and so many tricks taken."""

    def reached(state):
        deal = state.deal
        return (
            deal.phase is phase
            and mine in (None, 0 in awaited(state))
            and cards in (None, len(deal.trick))
            and tricks in (None, len(deal.tricks))
            and also(state)
        )

    return reached


def _choices(state):
    return len(legal_actions(state, 0))


def _wins_with_any_card(state):
    return all(apply(state, each).deal.turn == 0 for each in legal_actions(state, 0))


def _ended_by(reason):
    return at(Phase.SCORED, also=lambda state: state.results[-1].reason == reason)


_CLOSE, _HONOUR = {"partner_close": True}, {"honour": True}
_BLIND, _HALF = {"blind_trump": True}, {"half_court": True}
_THREE, _TWO = {"players": 3}, {"players": 2}
MOMENTS = {
    "shuffle": ({}, at(Phase.SHUFFLE, mine=True)),
    "another shuffles": ({}, at(Phase.SHUFFLE, mine=False)),
    "cut": ({}, at(Phase.CUT, mine=True)),
    "call": ({}, at(Phase.TRUMP, mine=True)),
    "under the cross": ({}, at(Phase.TRUMP, also=lambda state: state.deal.turn == 2)),
    "lead": ({}, at(Phase.PLAY, mine=True, cards=0, tricks=0)),
    "follow": (
        {},
        at(Phase.PLAY, mine=True, cards=3, also=lambda s: s.carried and _choices(s) == 2),
    ),
    "forced": ({}, at(Phase.PLAY, mine=True, tricks=1, also=lambda state: _choices(state) == 1)),
    "winning": ({}, at(Phase.PLAY, mine=True, cards=3, tricks=0, also=_wins_with_any_card)),
    "another plays last": ({}, at(Phase.PLAY, mine=False, cards=3, tricks=2)),
    "kapothi": ({"kapothi": "after_four"}, at(Phase.KAPOTHI, mine=True)),
    "announced": (
        {"kapothi": "after_four"},
        at(Phase.PLAY, also=lambda state: state.deal.announced_by == 1),
    ),
    "last card": ({}, at(Phase.PLAY, mine=False, cards=3, tricks=7)),
    "scored": ({}, _ended_by("call_broken")),
    "tie": ({}, _ended_by("tie")),
    "thrown in": ({}, _ended_by("short_trumps")),
    "redeal": ({}, at(Phase.SHUFFLE, also=lambda s: s.results and s.results[-1].thrown_in)),
    "close": (_CLOSE, at(Phase.CLOSE, mine=True)),
    "exchange": (_CLOSE, at(Phase.EXCHANGE, mine=True, also=lambda state: state.deal.lone == 0)),
    "blind call": (_BLIND, at(Phase.TRUMP, mine=True)),
    "called blind": (_BLIND, at(Phase.PLAY, cards=0, also=lambda state: state.deal.trump_card)),
    "half": (_HALF, at(Phase.HALF, mine=True)),
    "half court": (_HALF, at(Phase.PLAY, cards=2, also=lambda state: state.deal.lone == 1)),
    "half made": (_HALF, _ended_by("half_made")),
    "honour": (_HONOUR, at(Phase.PLAY, mine=True, cards=2, tricks=0)),
    "challenge": (_HONOUR, at(Phase.CHALLENGE)),
    "upheld": (_HONOUR, _ended_by("revoke")),
    "three call": (_THREE, at(Phase.TRUMP, mine=True)),
    "three play": (_THREE, at(Phase.PLAY, mine=True, cards=2, tricks=1)),
    "three scored": (_THREE, at(Phase.SCORED)),
    "two cut": (_TWO, at(Phase.CUT, mine=False)),
    "two play": (_TWO, at(Phase.PLAY, mine=True, cards=1, tricks=0)),
    "two scored": (_TWO, at(Phase.SCORED)),
}


@cache
def moment(name):
    options, reached = MOMENTS[name]
    for seed in count():
        rng = Random(seed)
        state = random_start(Rules.parse(options), rng)
        while state.deal.phase is not Phase.FINISHED:
            if reached(state):
                return state
            state = apply(state, random_action(state, rng))
    raise AssertionError
