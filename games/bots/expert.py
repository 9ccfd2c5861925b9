"""The expert: it guesses the hidden cards many times over, and tries each action in every guess.

Importing this module loads numba and, the first time, compiles: the web server never does.
"""

from random import Random

import numpy as np
from numpy.random import Generator

from games.bots import club, expert_calls, expert_play, first_batch
from games.bots.estimates import Estimate
from games.bots.explaining import Hint, explain
from games.bots.knowledge import Knowledge, options
from games.bots.levels import SAMPLES
from games.engine import NO, Action, Phase, Verb, View

__all__ = ["Estimate", "evaluate", "hint"]

# Playouts without the solver are cheap, and these decisions are worth several tokens.
_MORE_FOR_A_CALL = 3


def hint(view: View, rng: Random, samples: int = SAMPLES) -> Hint:
    """The best of the seat's `options`, of which there must be one, and why."""
    known, generator, chance = Knowledge(view), _generator(rng), None
    if not _judged(view):
        action = club.choose(view)
    elif view.phase is Phase.PLAY:
        action = Action(view.seat, Verb.PLAY, expert_play.best(known, generator, samples))
    else:
        found, chance = _calls(known, generator, samples * _MORE_FOR_A_CALL, racing=True)
        usual = club.choose(view)
        action = max(found, key=lambda a: (round(found[a].tokens, 9), a.argument == NO, a == usual))
    return Hint(action, explain(view, action, chance))


def evaluate(view: View, rng: Random, samples: int = SAMPLES) -> dict[Action, Estimate]:
    """What each of the seat's `options` is worth, as `stakes.payoffs` counts.

    Empty if there is no choice, or if it is of the cards to give a lone partner.
    """
    if not _judged(view):
        return {}
    known, generator = Knowledge(view), _generator(rng)
    if view.phase is not Phase.PLAY:
        return _calls(known, generator, samples, racing=False)[0]
    found = expert_play.estimates(known, generator, samples)
    return {action: found[action.argument] for action in options(view)}


def _judged(view: View) -> bool:
    return len(options(view)) > 1 and view.seat != view.sitting_out


def _generator(rng: Random) -> Generator:
    return np.random.default_rng(rng.getrandbits(64))


def _calls(
    known: Knowledge, generator: Generator, samples: int, racing: bool
) -> tuple[dict[Action, Estimate], float | None]:
    view = known.view
    if view.phase is Phase.TRUMP and view.rules.players == 4 and view.lone is None:
        return first_batch.calls(known, generator, samples, racing), None
    return expert_calls.estimates(known, generator, samples, racing)
