"""Positions for the kernels, and the networks that play them out."""

from enum import IntEnum
from functools import cache

import numpy as np
from numpy.typing import NDArray

from games.bots import stored
from games.bots.kernels import position as at
from games.bots.kernels.bits import TRUMPS
from games.bots.kernels.playouts import SCRATCH, Floats, tricks_taken
from games.bots.kernels.position import Integers
from games.bots.masks import NUMBERS, mask
from games.engine import DECK, SUITS, Rules, Suit

NO_CARD = -1


class Variant(IntEnum):
    """A kind of game that has networks of its own."""

    FOUR = 0
    LONE = 1
    THREE = 2
    TWO = 3

    @classmethod
    def of(cls, position: Integers) -> "Variant":
        if position[at.SITTING_OUT] != at.NOBODY:
            return cls.LONE
        return {4: cls.FOUR, 3: cls.THREE, 2: cls.TWO}[int(position[at.PLAYERS])]


@cache
def trained(game: Variant) -> Floats:
    networks: Floats = stored.load("networks")[game].astype(np.float32)
    return networks


def new_scratch() -> Floats:
    return np.zeros(SCRATCH, np.float32)


def opening(rules: Rules, trump: Suit, leader: int, alone: bool = False) -> Integers:
    """The position before the first lead, with empty hands and no draw pile."""
    position = np.zeros(at.LENGTH, np.int64)
    position[at.PLAYERS] = rules.players
    position[at.SITTING_OUT] = (leader + 2) % 4 if alone else at.NOBODY
    position[at.CALLER] = position[at.TURN] = leader
    position[at.GONE] = mask(set(DECK).difference(rules.deck), trump)
    return position


def with_hands(position: Integers, hands: Integers) -> Integers:
    """A world for each row of `hands`, which has a column for each seat."""
    worlds = np.tile(position, (len(hands), 1))
    worlds[:, at.HAND : at.HAND + hands.shape[1]] = hands
    return worlds


def played_out(worlds: Integers, side: int, card: int = NO_CARD, by_habit: int = 0) -> Integers:
    """The tricks that `side` ends with in each world."""
    tricks, spare = np.empty(len(worlds), np.int64), np.empty(at.LENGTH, np.int64)
    networks = trained(Variant.of(worlds[0]))
    tricks_taken(networks, worlds, card, side, by_habit, spare, new_scratch(), tricks)
    return tricks


def renumbered(hands: Integers, trump: Suit, new_trump: Suit) -> Integers:
    moved = np.zeros_like(hands)
    for suit in SUITS:
        moved |= (hands >> NUMBERS[trump]["7" + suit] & 0xFF) << NUMBERS[new_trump]["7" + suit]
    return moved


def trumps_held(hands: Integers) -> Integers:
    return np.asarray(np.bitwise_count(hands & TRUMPS), np.int64)


def short_of_trumps(hands: Integers) -> NDArray[np.bool_]:
    """Whether a side has fewer than two trumps, for each row of four whole hands."""
    trumps = trumps_held(hands[:, 0] | hands[:, 2])
    return (trumps < 2) | (trumps > 6)
