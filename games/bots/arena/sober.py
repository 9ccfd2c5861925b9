"""A baseline: the expert, if it never called blind or played half court."""

from dataclasses import replace
from random import Random

from games.bots import expert
from games.engine import NO, Action, Phase, Verb, View


def choose(view: View, rng: Random) -> Action:
    if view.phase is Phase.HALF:
        return Action(view.seat, Verb.HALF, NO)
    named = tuple(action for action in view.legal if action.verb is not Verb.BLIND)
    return expert.hint(replace(view, legal=named), rng).action
