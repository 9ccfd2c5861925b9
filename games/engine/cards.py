"""A card is its rank then its suit: `AS`, `TH`, `7C`."""

from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str
Suit: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

SUITS: tuple[Suit, ...] = ("S", "H", "D", "C")
RANKS = ("A", "K", "Q", "J", "T", "9", "8", "7")
NUMBER_RANKS = frozenset("T987")
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
THREE_PLAYER_DECK: Cards = tuple(card for card in DECK if card not in ("7C", "7D"))

STRENGTH: dict[Card, int] = {card: len(RANKS) - 1 - RANKS.index(card[0]) for card in DECK}
"""0 for a seven, up to 7 for an ace."""

_PLACE = {card: place for place, card in enumerate(DECK)}


def in_order(cards: Iterable[Card]) -> Cards:
    """Sort cards by suit, highest first."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def of_suit(cards: Iterable[Card], suit: Suit | None) -> Cards:
    return tuple([card for card in cards if card[1] == suit])


def without(cards: Cards, *gone: Card) -> Cards:
    return tuple([card for card in cards if card not in gone])
