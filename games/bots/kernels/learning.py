"""Stochastic gradient descent on the networks. Only training imports it."""

import numpy as np
from numpy.typing import NDArray

from games.bots.kernels import kernel
from games.bots.kernels.bits import count, highest, lowest
from games.bots.kernels.features import of_card, of_position
from games.bots.kernels.playouts import (
    SCORES,
    SIGNS,
    SKILL,
    TOKENS_A_POINT,
    UNITS,
    Floats,
    best_card,
    chance_of,
    play_out,
)
from games.bots.kernels.position import HAND, TAKEN, TURN, Integers, choices, copy, play, side

# A step for each card, then a change for each hidden unit.
STEPS = 32 + UNITS


@kernel("void(f4[::1], f4[::1])")
def _add(target: Floats, source: Floats) -> None:
    for unit in range(UNITS):
        target[unit] += source[unit]


@kernel("void(f4[:, ::1], i8[::1], i8, f4[::1], f4[::1])")
def _nudge(
    network: Floats, position: Integers, options: int, steps: Floats, scratch: Floats
) -> None:
    """Move each card's score by its step. `best_card` must just have filled the scratch space."""
    shared = of_position(position)
    change = steps[32:]
    rest = options
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        own = of_card(position, card, options)
        for unit in range(UNITS):
            change[unit] = scratch[unit]
        for row in own:
            _add(change, network[row])
        for unit in range(UNITS):
            change[unit] = SIGNS[unit] * steps[card] * (change[unit] > 0)
        for row in own + shared:
            _add(network[row], change)


@kernel("f8(f4[:, ::1], i8[:, ::1], i8[:, ::1], f8, i8[::1], f4[::1], f4[::1])")
def imitate(
    network: Floats,
    openings: Integers,
    plays: Integers,
    rate: float,
    position: Integers,
    steps: Floats,
    scratch: Floats,
) -> float:
    """Learn to predict the cards of recorded deals. Returns the share that it guessed."""
    guessed = asked = 0
    for deal in range(len(openings)):
        copy(openings[deal], position)
        for card in plays[deal]:
            options = rest = choices(position)
            if count(options) > 1:
                chosen = highest(options & (2 << card) - 1)
                guessed += best_card(network, position, options, scratch) == chosen
                asked += 1
                while rest:
                    option = lowest(rest)
                    rest &= rest - 1
                    error = (option == chosen) - chance_of(option, options, 1.0, scratch)
                    steps[option] = rate * error
                _nudge(network, position, options, steps, scratch)
            play(position, card)
    return guessed / asked


@kernel("void(f4[:, :, ::1], i8[:, ::1], f8[:, ::1], f4[:, ::1], f8, i8[::1], f4[::1], f4[::1])")
def practise(
    networks: Floats,
    openings: Integers,
    payoffs: NDArray[np.float64],
    chances: Floats,
    rate: float,
    trial: Integers,
    steps: Floats,
    scratch: Floats,
) -> None:
    """Policy gradient: play out every card, and make SKILL likelier to choose those that did well.

    Seat 0 is the caller, and `payoffs` are by side and tricks. In every other deal the opponents
    in those playouts are ordinary players.
    """
    for deal in range(len(openings)):
        position = openings[deal]
        ply = 0
        while position[HAND + position[TURN]]:
            options = choices(position)
            card = lowest(options)
            if count(options) > 1:
                us = side(position, position[TURN])
                by_habit = 0
                for seat in range(4):
                    by_habit |= (deal & 1 and side(position, seat) != us) << seat
                for option in range(32):
                    if options >> option & 1:
                        copy(position, trial)
                        play(trial, option)
                        play_out(networks, trial, by_habit, scratch)
                        steps[option] = payoffs[us, trial[TAKEN + us]]
                best_card(networks[SKILL], position, options, scratch)
                expected, draw = 0.0, float(chances[deal, ply])
                for option in range(32):
                    if options >> option & 1:
                        # A small price on certainty keeps every card within reach.
                        steps[option] -= TOKENS_A_POINT * scratch[SCORES + option]
                        expected += chance_of(option, options, 1.0, scratch) * steps[option]
                for option in range(32):
                    if options >> option & 1:
                        chance = chance_of(option, options, 1.0, scratch)
                        steps[option] = rate * chance * (steps[option] - expected)
                        card = option if draw > 0 else card
                        draw -= chance
                _nudge(networks[SKILL], position, options, steps, scratch)
            play(position, card)
            ply += 1
