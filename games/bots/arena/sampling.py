"""A baseline that solves a few evenly sampled deals, and plays for the most tricks."""

from random import Random

import numpy as np

from games.bots import club, open_hand
from games.bots.knowledge import Knowledge, options
from games.bots.worlds import in_play, possible_hands
from games.engine import Action, Phase, View
from games.engine.cards import STRENGTH

DEALS = 20


def choose(view: View, rng: Random) -> Action:
    if view.phase is not Phase.PLAY or not open_hand.solvable(view):
        return club.choose(view)
    known, generator = Knowledge(view), np.random.default_rng(rng.getrandbits(64))
    worlds = in_play(known, possible_hands(known, str(view.trump), DEALS, generator), generator)
    # Of cards that take as many, the cheapest.
    plays = sorted(options(view), key=lambda a: (a.argument[1] == view.trump, STRENGTH[a.argument]))
    tricks = open_hand.final_tricks(view, worlds, [play.argument for play in plays])
    return plays[int(tricks.sum(axis=1).argmax())]
