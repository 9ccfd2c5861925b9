"""The solver's transposition table, on relative ranks.

An entry holds for every position with the same suit lengths in which the same hands hold the
top few cards of each suit: those whose ranks decided a trick (Ginsberg's partition search). It
says nothing of one deal in particular, so the table is never cleared.
"""

import numpy as np
from numpy.typing import NDArray

from games.bots.kernels import kernel

Table = NDArray[np.int64]

MISS = -1
BUCKET_BITS = 13
ENTRIES = 15
BUCKET_WORDS = 2 + 2 * ENTRIES


def new_table() -> Table:
    return np.zeros(BUCKET_WORDS << BUCKET_BITS, np.int64)


def _rank_tables() -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    live, cards = np.indices((256, 256))
    packed, spread, place = np.zeros_like(live), np.zeros_like(live), np.full_like(live, 7)
    for rank in range(7, -1, -1):
        present = live >> rank & 1
        packed |= (cards >> rank & present) << place
        spread |= (cards >> place & present) << rank
        place -= present
    return packed.astype(np.uint8).ravel(), spread.astype(np.uint8).ravel()


_PACKED, _SPREAD = _rank_tables()


@kernel("i8(i8, i8)")
def relative(cards: int, live: int) -> int:
    """The cards, moved up over the gaps that played cards left."""
    ranks = 0
    for shift in range(0, 32, 8):
        ranks |= int(_PACKED[(live >> shift & 255) << 8 | cards >> shift & 255]) << shift
    return ranks


@kernel("i8(i8, i8)")
def _absolute(ranks: int, live: int) -> int:
    cards = 0
    for shift in range(0, 32, 8):
        cards |= int(_SPREAD[(live >> shift & 255) << 8 | ranks >> shift & 255]) << shift
    return cards


@kernel("i8(i8)")
def and_higher(cards: int) -> int:
    cards |= cards << 1 & 0xFEFEFEFE
    cards |= cards << 2 & 0xFCFCFCFC
    return cards | cards << 4 & 0xF0F0F0F0


@kernel("i8(i8, i8)")
def suit_lengths(one: int, other: int) -> int:
    """Two hands' lengths in each suit, a byte each."""
    both = one | other << 32
    both -= both >> 1 & 0x5555555555555555
    both = (both & 0x3333333333333333) + (both >> 2 & 0x3333333333333333)
    return (both + (both >> 4)) & 0x0F0F0F0F0F0F0F0F


@kernel("i8(i8)")
def _bucket(shape: int) -> int:
    mixed = (shape ^ shape >> 29) * 0x2545F4914F6CDD1D
    return (mixed >> (64 - BUCKET_BITS) & (1 << BUCKET_BITS) - 1) * BUCKET_WORDS


@kernel("i8(i8[::1], i8, i8, i8, i8)")
def recall(table: Table, shape: int, owners: int, live: int, need: int) -> int:
    """The stored verdict, as the search returns it, or MISS."""
    bucket = _bucket(shape)
    if table[bucket] != shape:
        return MISS
    for entry in range(bucket + 2, bucket + 2 + 2 * min(table[bucket + 1], ENTRIES), 2):
        word = table[entry + 1]
        ranks = word & 0xFFFFFFFF
        if owners & (ranks | ranks << 32) == table[entry]:
            bound, made = word >> 33, word >> 32 & 1
            if need <= bound if made else need >= bound:
                return _absolute(ranks, live) << 1 | int(made)
    return MISS


@kernel("void(i8[::1], i8, i8, i8, i8, i8)")
def remember(table: Table, shape: int, owners: int, live: int, need: int, verdict: int) -> None:
    bucket = _bucket(shape)
    if table[bucket] != shape:
        table[bucket] = shape
        table[bucket + 1] = 0
    entry = bucket + 2 + 2 * (table[bucket + 1] % ENTRIES)
    table[bucket + 1] += 1
    ranks = relative(and_higher(verdict >> 1), live)
    table[entry] = owners & (ranks | ranks << 32)
    table[entry + 1] = ranks | (verdict & 1) << 32 | need << 33
