"""A trick, which is the same in every game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.engine.cards import STRENGTH, Card, Cards, Suit, of_suit


class Play(NamedTuple):
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Trick:
    plays: tuple[Play, ...]
    winner: int


def beats(card: Card, best: Card, trump: Suit | None) -> bool:
    if card[1] == best[1]:
        return STRENGTH[card] > STRENGTH[best]
    return card[1] == trump


def winning(plays: Sequence[Play], trump: Suit | None) -> Play:
    """The best card so far: the highest trump, or else the highest of the suit led."""
    best = plays[0]
    for play in plays[1:]:
        if beats(play.card, best.card, trump):
            best = play
    return best


def following(hand: Cards, plays: Sequence[Play]) -> Cards:
    """The cards of `hand` that may be played without revoking."""
    return (of_suit(hand, plays[0].card[1]) if plays else ()) or hand
