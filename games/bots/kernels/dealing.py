"""Dealing the unseen cards to those who may hold them."""

import numpy as np
from numpy.typing import NDArray

from games.bots.kernels import kernel
from games.bots.kernels.position import Integers


@kernel("void(i8[::1], i8[::1], i8[:, ::1], f4[:, ::1], i8[:, ::1], f8[::1])")
def deal_unseen(
    cards: Integers,
    allowed: Integers,
    room: Integers,
    chances: NDArray[np.float32],
    held: Integers,
    weights: NDArray[np.float64],
) -> None:
    """Put each card in a free place, chosen evenly among those where it is allowed.

    That alone favours some deals. Weighted by the number of choices that it had, every
    consistent deal is equally likely, and a dead end weighs nothing.
    """
    for world in range(len(held)):
        weight = 1.0
        for index in range(len(cards)):
            card = cards[index]
            places = 0
            for holder in range(len(allowed)):
                places += room[world, holder] * (allowed[holder] >> card & 1)
            weight *= places
            if not places:
                break
            place = min(int(chances[world, index] * places), places - 1)
            chosen = 0
            for holder in range(len(allowed)):
                place -= room[world, holder] * (allowed[holder] >> card & 1)
                chosen += place >= 0
            room[world, chosen] -= 1
            held[world, chosen] |= 1 << card
        weights[world] = weight
