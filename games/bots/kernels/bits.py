"""Sets of cards as 32-bit masks: a byte a suit, trumps lowest, the ace in a byte's top bit."""

from typing import Any

from numba import types
from numba.extending import intrinsic

from games.bots.kernels import kernel

TRUMPS = 0xFF


def _instruction(name: str, *flags: bool) -> Any:
    def declare(_context: Any, _mask: Any) -> Any:
        def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            constants = [context.get_constant(types.boolean, flag) for flag in flags]
            return getattr(builder, name)(arguments[0], *constants)

        return types.int64(types.int64), emit

    return intrinsic(declare)


_ones = _instruction("ctpop")
_trailing_zeros = _instruction("cttz", False)
_leading_zeros = _instruction("ctlz", False)


@kernel("i8(i8)")
def count(cards: int) -> int:
    number: int = _ones(cards)
    return number


@kernel("i8(i8)")
def lowest(cards: int) -> int:
    card: int = _trailing_zeros(cards)
    return card


@kernel("i8(i8)")
def highest(cards: int) -> int:
    """The highest card, or -1 of none."""
    zeros: int = _leading_zeros(cards)
    return 63 - zeros


@kernel("i8(i8)")
def suit_of(card: int) -> int:
    return 0xFF << (card & 24)


@kernel("i8(i8)")
def above(card: int) -> int:
    """The higher cards of the same suit."""
    return suit_of(card) & (-2 << card)


@kernel("i8(i8, i8)")
def playable(hand: int, led: int) -> int:
    following = hand & suit_of(led)
    return following if following else hand


@kernel("i8(i8, i8)")
def strength(card: int, led: int) -> int:
    """A number that is highest for the card that wins the trick, and 0 for a discard."""
    if card < 8:
        return 16 + card
    return 8 + (card & 7) if (card ^ led) < 8 else 0


@kernel("i8(i8, i8)")
def best_strength(hand: int, led: int) -> int:
    cards = hand & suit_of(led)
    if not cards:
        cards = hand & TRUMPS
    return strength(highest(cards), led) if cards else 0


@kernel("i8(i8, i8)")
def distinct(cards: int, live: int) -> int:
    """The lowest of each run of cards that no other live card separates."""
    gone = ~live & 0xFFFFFFFF
    # Adding carries each card's bit up through the played cards to the next live one.
    step = (cards << 1) & 0xFEFEFEFE
    gaps = gone & 0x7F7F7F7F
    return cards & ~((gaps + (step & gaps)) | step)
