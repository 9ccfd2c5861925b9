"""What the player on turn knows about a position and a card, as rows of a network's weights.

Nothing here reads another seat's hand or the draw pile, so playouts are as blind as real play.
Any change makes the trained networks meaningless: raise their version and train them again.
"""

from games.bots.kernels import kernel
from games.bots.kernels.bits import TRUMPS, above, count, highest, strength, suit_of
from games.bots.kernels.position import (
    BEST,
    CALLER,
    FIRST,
    GONE,
    HAND,
    LED,
    PLACE,
    PLAYERS,
    SIGNAL,
    STOCK,
    TAKEN,
    TURN,
    VOID,
    WINNER,
    Integers,
    side,
)

# Each feature has this many rows, one for each of its values.
SPAN = 128
ROWS = 17 * SPAN


@kernel("i8(i8[::1], i8)")
def _voids(position: Integers, card: int) -> int:
    """Which of the next three seats have shown out of the card's suit."""
    seat = position[TURN]
    voids = 0
    for step in range(3):
        seat = seat + 1 if seat + 1 < position[PLAYERS] else 0
        voids |= int(position[VOID + seat] >> card & 1) << step
    return voids


@kernel("i8(i8, i8)")
def _top_two(cards: int, unseen: int) -> int:
    """How many unseen cards beat each of a suit's two best. 4 means that there is no such card."""
    if not cards:
        return 24
    first = highest(cards)
    rest = cards ^ 1 << first
    second = min(count(unseen & above(highest(rest))), 3) if rest else 4
    return 5 * min(count(unseen & above(first)), 3) + second


@kernel("i8(i8[::1])")
def _partner_winning(position: Integers) -> int:
    partners = position[PLAYERS] == 4 and position[WINNER] == position[TURN] ^ 2
    return int(partners and position[PLACE] > 0)


@kernel("UniTuple(i8, 9)(i8[::1])")
def of_position(position: Integers) -> tuple[int, ...]:
    seat, place, players = position[TURN], position[PLACE], position[PLAYERS]
    hand = position[HAND + seat]
    unseen = ~(hand | position[GONE]) & 0xFFFFFFFF
    masters = seconds = voids = singles = 0
    for shift in range(8, 32, 8):
        cards, out = hand & 0xFF << shift, unseen & 0xFF << shift
        masters += count(cards & -1 << highest(out) + 1)
        seconds += cards != 0 and count(out & -1 << highest(cards)) == 1
        voids += cards == 0
        singles += count(cards) == 1
    us = side(position, seat)
    score = 0
    if players != 3:
        score = 10 * min(position[TAKEN + us], 9) + min(position[TAKEN + 1 - us], 9)
    trick = led = 0
    if place:
        first, best = position[FIRST], position[BEST]
        trick = 32 * place + 8 * min(count(unseen & above(best)), 3)
        trick += 4 * (first < 8) + 2 * (best < 8) + _partner_winning(position)
        led = 64 + 8 * _voids(position, first) + count(unseen & suit_of(first))
    role = seat - position[CALLER] + (players if seat < position[CALLER] else 0)
    return (
        44 * (position[STOCK] > 0) + 11 * place + count(hand),
        SPAN + score,
        2 * SPAN + 16 * role + 4 * place + min(count(position[GONE]) >> 2, 3),
        3 * SPAN + 9 * count(hand & TRUMPS) + count(unseen & TRUMPS),
        4 * SPAN + 25 * min(masters, 4) + _top_two(hand & TRUMPS, unseen),
        5 * SPAN + trick,
        6 * SPAN + led,
        7 * SPAN + 4 * position[STOCK] + _voids(position, 0),
        8 * SPAN + 16 * seconds + 4 * voids + singles,
    )


@kernel("UniTuple(i8, 8)(i8[::1], i8, i8)")
def of_card(position: Integers, card: int, options: int) -> tuple[int, ...]:
    seat, place, suit = position[TURN], position[PLACE], suit_of(card)
    hand = position[HAND + seat]
    held, out = hand & suit, suit & ~(hand | position[GONE])
    higher = count(out & above(card))
    lower_options = options & suit & (1 << card) - 1
    # A lead, a card that follows suit, or one that does not; each a trump or not.
    kind = int(card < 8)
    takes = cheapest = False
    if place:
        led = position[FIRST]
        kind += 2 if suit >> led & 1 else 4
        best = strength(position[BEST], led)
        takes = strength(card, led) > best
        cheapest = takes and (not lower_options or strength(highest(lower_options), led) <= best)
    ends = 2 * (lower_options == 0) + (options & above(card) == 0)
    in_run = held & ~options & above(card) != 0
    history = position[LED + seat] >> card & 1
    history += 2 * ((position[LED + (seat ^ 1)] | position[LED + (seat ^ 3)]) >> card & 1)
    history += 4 * (position[LED + (seat ^ 2)] >> card & 1)
    history += 8 * (position[SIGNAL + (seat ^ 2)] >> card & 1)
    return (
        9 * SPAN + 20 * kind + 4 * min(higher, 4) + 2 * takes + _partner_winning(position),
        10 * SPAN + 20 * kind + 4 * min(count(held) - 1, 4) + ends,
        11 * SPAN + 48 * cheapest + 8 * kind + count(out),
        12 * SPAN + 48 * takes + 8 * kind + (card & 7),
        13 * SPAN + 48 * in_run + 8 * kind + _voids(position, card),
        14 * SPAN + 20 * kind + _top_two(held, out),
        15 * SPAN + 16 * kind + history,
        16 * SPAN + 16 * kind + 4 * min(count(out) - higher, 3) + place,
    )
