"""Cards as the kernels number them: eight times the suit plus the rank, with trumps as suit 0."""

from collections.abc import Iterable

SUITS = "SHDC"
RANKS = "789TJQKA"


def _numbering(trump: str) -> dict[str, int]:
    suits = trump + SUITS.replace(trump, "")
    return {r + s: 8 * i + j for i, s in enumerate(suits) for j, r in enumerate(RANKS)}


NUMBERS = {trump: _numbering(trump) for trump in SUITS}


def mask(cards: Iterable[str], trump: str) -> int:
    numbers = NUMBERS[trump]
    return sum(1 << numbers[card] for card in cards)


def cards_in(held: int, trump: str) -> tuple[str, ...]:
    return tuple([card for card, number in NUMBERS[trump].items() if held >> number & 1])
