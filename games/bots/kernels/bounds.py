"""Tricks that a side is sure of, seen without searching.

Each function answers with the cards whose ranks its proof rests on, or UNPROVEN.
"""

from games.bots.kernels import kernel
from games.bots.kernels.bits import TRUMPS, count, highest

UNPROVEN = -1


@kernel("i8(i8, i8)")
def _masters(cards: int, others: int) -> int:
    """The cards of one suit that beat all the others."""
    return cards & (-1 << (highest(others) + 1))


@kernel("i8(i8, i8)")
def _top(cards: int, number: int) -> int:
    for _ in range(count(cards) - max(number, 0)):
        cards &= cards - 1
    return cards


@kernel("i8(i8, i8, i8, i8, i8)")
def trump_tricks(one: int, other: int, left: int, right: int, need: int) -> int:
    """Prove tricks from trumps alone: each falls on its own trick, and only higher ones beat it."""
    theirs = (left | right) & TRUMPS
    one &= TRUMPS
    other &= TRUMPS
    if max(count(one), count(other)) - count(theirs) >= need:
        return 0
    for cards in (one, other):
        if count(cards) < need:
            continue
        cards = _top(cards, need)
        if not theirs & -(cards & -cards):
            return cards
    for cards in (one, other):
        rest = cards
        while count(cards) > need and rest:
            floor = 1 << highest(rest)
            rest ^= floor
            if count(cards & -floor) - count(theirs & -floor) >= need:
                return floor
    return UNPROVEN


@kernel("i8(i8, i8, i8, i8, i8)")
def cashed_tricks(hand: int, second: int, partner: int, fourth: int, need: int) -> int:
    """Prove tricks by cashing: draw trumps with masters, then play what cannot be ruffed."""
    others = second | partner | fourth
    masters = _masters(hand & TRUMPS, others & TRUMPS)
    rounds = count(masters)
    if rounds >= need:
        return _top(masters, need)
    second_trumps, fourth_trumps = count(second & TRUMPS), count(fourth & TRUMPS)
    tricks = rounds
    proof = masters
    if rounds >= max(second_trumps, fourth_trumps):
        tricks = count(hand & TRUMPS)
        proof = _top(masters, max(second_trumps, fourth_trumps, count(partner & TRUMPS)))
    # A partner with nothing but trumps left would have to ruff, and take the lead away.
    if count(partner & TRUMPS) > rounds and need - tricks > count(partner & ~TRUMPS):
        return UNPROVEN
    for shift in (8, 16, 24):
        if tricks >= need:
            break
        suit = 0xFF << shift
        masters = _masters(hand & suit, others & suit)
        longest = max(count(second & suit), count(partner & suit), count(fourth & suit))
        winners = count(hand & suit) if count(masters) >= longest else count(masters)
        if second_trumps > rounds:
            winners = min(winners, count(second & suit))
        if fourth_trumps > rounds:
            winners = min(winners, count(fourth & suit))
        winners = min(winners, need - tricks)
        tricks += winners
        proof |= _top(masters, min(winners, longest))
    return proof if tricks >= need else UNPROVEN
