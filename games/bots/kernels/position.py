"""A deal in play, of any game, as one row of integers that a playout changes in place."""

import numpy as np
from numpy.typing import NDArray

from games.bots.kernels import kernel
from games.bots.kernels.bits import distinct, playable, strength, suit_of

Integers = NDArray[np.int64]

# Four places each, by seat: the cards held, and the suits shown void, led and signalled.
HAND, VOID, LED, SIGNAL = 0, 4, 8, 12
TAKEN = 16  # by side
PLAYERS, SITTING_OUT, CALLER, TURN = 20, 21, 22, 23
# The trick: how many cards are down, the first, the best, and whose that is.
PLACE, FIRST, BEST, WINNER = 24, 25, 26, 27
GONE = 28  # the cards played, or left out of the deck
STOCK = 29  # how many cards the draw pile has
PILE = 30  # the draw pile, bottom first
LENGTH = PILE + 16

NOBODY = -1


@kernel("i8(i8[::1], i8)")
def side(position: Integers, seat: int) -> int:
    return seat & 1 if position[PLAYERS] == 4 else seat


@kernel("i8(i8[::1])")
def live_cards(position: Integers) -> int:
    """The cards that can still decide a trick."""
    live = ~int(position[GONE]) & 0xFFFFFFFF
    return live | 1 << int(position[BEST]) if position[PLACE] else live


@kernel("i8(i8[::1])")
def choices(position: Integers) -> int:
    """The legal cards, with the lowest standing for each run of equals."""
    hand = position[HAND + position[TURN]]
    legal = playable(hand, position[FIRST]) if position[PLACE] else hand
    return distinct(legal, live_cards(position))


@kernel("void(i8[::1], i8)")
def play(position: Integers, card: int) -> None:
    seat, players, suit = position[TURN], position[PLAYERS], suit_of(card)
    position[HAND + seat] &= ~(1 << card)
    position[GONE] |= 1 << card
    position[VOID + seat] &= ~suit
    if not position[PLACE]:
        position[FIRST] = position[BEST] = card
        position[WINNER] = seat
        position[LED + seat] |= suit
    else:
        led = position[FIRST]
        if not suit >> led & 1:
            position[VOID + seat] |= suit_of(led)
            if card >= 8 and players == 4 and position[WINNER] == seat ^ 2:
                position[SIGNAL + seat] = suit
        if strength(card, led) > strength(position[BEST], led):
            position[BEST], position[WINNER] = card, seat
    position[PLACE] += 1
    if position[PLACE] < players - (position[SITTING_OUT] != NOBODY):
        seat = seat + 1 if seat + 1 < players else 0
        position[TURN] = (seat + 1) & 3 if seat == position[SITTING_OUT] else seat
        return
    winner = position[WINNER]
    position[TAKEN + side(position, winner)] += 1
    position[TURN], position[PLACE] = winner, 0
    if position[STOCK]:
        position[STOCK] -= 2
        position[HAND + winner] |= 1 << position[PILE + position[STOCK] + 1]
        position[HAND + 1 - winner] |= 1 << position[PILE + position[STOCK]]


@kernel("void(i8[::1], i8[::1])")
def copy(source: Integers, target: Integers) -> None:
    for place in range(LENGTH):
        target[place] = source[place]
