"""The order in which the solver tries cards: a good guess first makes the rest unnecessary.

A list of cards is one integer, a byte a card, the first in the lowest byte, each with LISTED set.
"""

from games.bots.kernels import kernel
from games.bots.kernels.bits import (
    TRUMPS,
    best_strength,
    count,
    distinct,
    highest,
    lowest,
    playable,
    strength,
    suit_of,
)

LISTED = 32


@kernel("UniTuple(i8, 2)(i8, i8, i8, i8)")
def _insert(cards: int, weights: int, card: int, weight: int) -> tuple[int, int]:
    place = 0
    while (weights >> place) & 255 >= weight:
        place += 8
    before = (1 << place) - 1
    return (
        cards & before | (card | LISTED) << place | (cards & ~before) << 8,
        weights & before | weight << place | (weights & ~before) << 8,
    )


@kernel("i8(i8, i8, i8, i8)")
def leads(hand: int, second: int, partner: int, fourth: int) -> int:
    live = hand | second | partner | fourth
    choices = distinct(hand, live)
    cards = weights = 0
    our_trumps = max(count(hand & TRUMPS), count(partner & TRUMPS))
    their_trumps = max(count(second & TRUMPS), count(fourth & TRUMPS))
    while choices:
        card = lowest(choices)
        choices &= choices - 1
        suit = suit_of(card)
        # The top of the card's run is what it is worth.
        rivals = (live ^ hand) & suit & (-1 << card)
        mine = strength(card, card)
        early, late = best_strength(second, card), best_strength(fourth, card)
        support = best_strength(partner, card)
        replies = max(count(second & suit), 1) + max(count(fourth & suit), 1)
        replies += 2 * ((second & suit == 0) + (fourth & suit == 0))
        weight = 100 - 4 * replies
        if mine > max(early, late):
            weight += 40 if not rivals else 30
        elif support > max(early, late):
            weight += (48 if card >= 8 and support >= 16 else 36) - (card & 7)
        elif card >= 8 and max(early, late) >= 16:
            weight -= card & 7
        elif max(support, mine) > late:
            weight += 16 - (card & 7)
        else:
            weight += 6 - (card & 7)
        if card < 8:
            weight += 6 if our_trumps > their_trumps > 0 else -10
        cards, weights = _insert(cards, weights, card, weight)
    return cards


@kernel("i8(i8, i8, i8, i8, i8, i8)")
def replies(hand: int, live: int, led: int, ours: int, theirs: int, winning: int) -> int:
    """Order the replies. `ours` and `theirs` are the best that each side has played or can."""
    choices = distinct(playable(hand, led), live)
    if choices & (choices - 1) == 0:
        return lowest(choices) | LISTED
    cards = weights = 0
    while choices:
        card = lowest(choices)
        choices &= choices - 1
        suit = suit_of(card)
        mine = strength(card, led)
        weight = 60 - (card & 7)
        if max(mine, ours) > theirs:
            weight += 60
        elif mine > winning and mine > ours:
            weight += 8
        if not suit >> led & 1:
            if card < 8:
                weight -= 20
            else:
                weight += 2 * count(hand & suit)
                if highest((live ^ hand) & suit) < card:
                    weight -= 8
        cards, weights = _insert(cards, weights, card, weight)
    return cards
