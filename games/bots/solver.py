"""Exact values of four-player positions with every hand open.

Importing this module loads numba and, the first time, compiles: the web server never does.
"""

from collections.abc import Sequence

import numpy as np

from games.bots.kernels.memory import new_table
from games.bots.kernels.ordering import LISTED
from games.bots.kernels.search import card_tricks
from games.bots.masks import NUMBERS, mask

EVERY_COUNT = 0x1FF

# Kernels hold the interpreter lock, so threads can share it.
TABLE = new_table()


def solve(
    hands: Sequence[Sequence[str]], trump: str, leader: int, trick: Sequence[str] = ()
) -> dict[str, int]:
    """For each legal card of the seat to play, the further tricks that its side takes.

    `hands` are the cards still held and `trick` those on the table, the leader's first. The trick
    in progress counts. The position must be sound: `games.bots.positions` checks outside ones.
    """
    numbers = NUMBERS[trump]
    h0, h1, h2, h3 = (
        mask([*hands[(leader + place) % 4], *trick[place : place + 1]], trump) for place in range(4)
    )
    hand = hands[(leader + len(trick)) % 4]
    legal = [card for card in hand if trick and card[1] == trick[0][1]] or hand
    tricks = np.zeros(32, np.int64)
    card_tricks(
        TABLE, h0, h1, h2, h3, listed(trick, trump), mask(legal, trump), EVERY_COUNT, tricks
    )
    return {card: int(tricks[numbers[card]]) for card in legal}


def listed(trick: Sequence[str], trump: str) -> int:
    return sum((NUMBERS[trump][card] | LISTED) << 8 * place for place, card in enumerate(trick))
