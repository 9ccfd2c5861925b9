"""Playing deals out quickly, each seat seeing only its own cards.

A player is a network with one hidden layer over the features. There are two: SKILL, which learnt
to win by playing itself, and HABIT, which learnt to predict what an ordinary player does.
"""

import math

import numpy as np
from numpy.typing import NDArray

from games.bots.kernels import kernel
from games.bots.kernels.bits import lowest
from games.bots.kernels.features import of_card, of_position
from games.bots.kernels.position import HAND, TAKEN, TURN, Integers, choices, copy, play

Floats = NDArray[np.float32]

SKILL, HABIT = 0, 1
UNITS = 64
# Scratch space: the position's share of each hidden unit, then a score for each card.
SCORES = UNITS
SCRATCH = SCORES + 32
# Half of the hidden units count for a card and half against: only the first layer is learnt.
SIGNS = np.repeat(np.array([1, -1], np.float32), UNITS // 2)
# SKILL is trained so that a point of a card's score is worth about this much.
TOKENS_A_POINT = 0.03


@kernel("i8(f4[:, ::1], i8[::1], i8, f4[::1])")
def best_card(network: Floats, position: Integers, options: int, scratch: Floats) -> int:
    """The network's choice among `options`. Their scores are left in the scratch space."""
    a, b, c, d, e, f, g, h, i = of_position(position)
    for unit in range(UNITS):
        total = network[a, unit] + network[b, unit] + network[c, unit] + network[d, unit]
        total += network[e, unit] + network[f, unit] + network[g, unit] + network[h, unit]
        scratch[unit] = total + network[i, unit]
    best, rest = lowest(options), options
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        a, b, c, d, e, f, g, h = of_card(position, card, options)
        score = np.float32(0)
        for unit in range(UNITS):
            total = network[a, unit] + network[b, unit] + network[c, unit] + network[d, unit]
            total += network[e, unit] + network[f, unit] + network[g, unit] + network[h, unit]
            score += SIGNS[unit] * max(total + scratch[unit], np.float32(0))
        scratch[SCORES + card] = score
        if score > scratch[SCORES + best]:
            best = card
    return best


@kernel("void(f4[:, :, ::1], i8[::1], i8, f4[::1])")
def play_out(networks: Floats, position: Integers, by_habit: int, scratch: Floats) -> None:
    """Play the deal to its end. `by_habit` has a bit for each seat that plays by HABIT."""
    while position[HAND + position[TURN]]:
        options = choices(position)
        card = lowest(options)
        if options != 1 << card:
            card = best_card(networks[by_habit >> position[TURN] & 1], position, options, scratch)
        play(position, card)


@kernel("void(f4[:, :, ::1], i8[:, ::1], i8, i8, i8, i8[::1], f4[::1], i8[::1])")
def tricks_taken(
    networks: Floats,
    worlds: Integers,
    card: int,
    side: int,
    by_habit: int,
    position: Integers,
    scratch: Floats,
    tricks: Integers,
) -> None:
    """How many tricks `side` ends with in each world, after `card` if that is not negative."""
    for world in range(len(worlds)):
        copy(worlds[world], position)
        if card >= 0:
            play(position, card)
        play_out(networks, position, by_habit, scratch)
        tricks[world] = position[TAKEN + side]


@kernel("f8(i8, i8, f8, f4[::1])")
def chance_of(card: int, options: int, confidence: float, scratch: Floats) -> float:
    """The softmax of the scores in the scratch space."""
    total = 0.0
    while options:
        total += math.exp(confidence * (scratch[SCORES + lowest(options)] - scratch[SCORES + card]))
        options &= options - 1
    return 1 / total
