"""Training each game's two networks: HABIT by imitation, then SKILL by self-play."""

from random import Random

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from games.bots.kernels.features import ROWS
from games.bots.kernels.learning import STEPS, imitate, practise
from games.bots.kernels.playouts import HABIT, SKILL, UNITS, Floats
from games.bots.kernels.position import LENGTH
from games.bots.simulation import Variant, new_scratch
from games.bots.training.deals import RULES, dealt, played_by_people, position_of
from games.engine.scoring import award

IMITATED = {Variant.FOUR: 6000, Variant.LONE: 1000, Variant.THREE: 1500, Variant.TWO: 1000}
PRACTISED = {
    Variant.FOUR: 3_500_000,
    Variant.LONE: 60_000,
    Variant.THREE: 60_000,
    Variant.TWO: 30_000,
}

_IMITATION_RATES = np.geomspace(0.006, 0.0005, 6)
_PRACTICE_RATES = np.geomspace(0.03, 0.005, 200)
# SKILL is the mean of its states after this many last batches, which cancels the steps' noise.
_AVERAGED = 50
# Tokens come in steps, so a little for each trick gives the learner a slope to climb.
_TRICK_WORTH = 0.2


def train(seed: int, effort: float = 1) -> NDArray[np.float16]:
    """The networks of every game. `effort` scales the number of deals."""
    games = tqdm(Variant, unit="game", disable=None)
    return np.array([train_game(game, seed, effort) for game in games], np.float16)


def train_game(game: Variant, seed: int, effort: float) -> Floats:
    rng, generator = Random(f"{seed} {game.name}"), np.random.default_rng([seed, game])
    untrained = generator.normal(0, 0.03, (2, ROWS, UNITS)).astype(np.float32)
    networks = untrained.copy()
    space = np.zeros(LENGTH, np.int64), np.zeros(STEPS, np.float32), new_scratch()

    records = [played_by_people(game, rng) for _ in range(_scaled(IMITATED[game], effort))]
    openings, plays = (np.array(column) for column in zip(*records, strict=True))
    for rate in _IMITATION_RATES:
        order = generator.permutation(len(records))
        imitate(networks[HABIT], openings[order], plays[order], rate, *space)

    # Most rows stand for values that the features never take, and zeros cost nothing to store.
    networks[HABIT, (networks[HABIT] == untrained[HABIT]).all(axis=1)] = 0
    networks[SKILL] = networks[HABIT] / 3
    batch = _scaled(PRACTISED[game] / len(_PRACTICE_RATES), effort)
    states = []
    for rate in _PRACTICE_RATES:
        openings = np.array([position_of(game, *dealt(game, rng)) for _ in range(batch)])
        chances = generator.random((batch, 32), np.float32)
        practise(networks, openings, _payoffs(game), chances, rate, *space)
        states.append(networks[SKILL].copy())
    networks[SKILL] = np.mean(states[-_AVERAGED:], axis=0)
    return networks


def _scaled(deals: float, effort: float) -> int:
    return max(round(deals * effort), 1)


def _payoffs(game: Variant) -> NDArray[np.float64]:
    """What a deal pays, by side and by the tricks that the side takes."""
    rules = RULES[game]
    tricks = np.arange(rules.tricks + 1.0)
    if game is Variant.THREE:
        return np.tile(tricks / 2, (3, 1))
    lone = 0 if game is Variant.LONE else None
    awards = [award(rules, (n, rules.tricks - n), 0, lone=lone)[1] for n in range(rules.tricks + 1)]
    callers = np.array([ours - theirs for ours, theirs in awards]) + _TRICK_WORTH * tricks
    callers /= np.ptp(callers) / 5
    return np.array([callers, -callers[::-1]])
