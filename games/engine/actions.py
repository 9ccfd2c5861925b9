"""Everything that a seat, or the house, can do."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from games.engine.cards import Card, Cards, in_order


class Verb(StrEnum):
    WASH = "wash"  # argument: strokes, 1 to 10
    CHOP = "chop"
    RIFFLE = "riffle"
    DEAL = "deal"  # the dealer has done shuffling
    SHUFFLE = "shuffle"  # uniformly and at once: bots, timeouts and the `automatic` option
    CUT = "cut"  # argument: how many cards are lifted
    DECLINE = "decline"  # the cutter leaves the deck as it is
    INSIST = "insist"  # the cutter has it shuffled uniformly
    TRUMP = "trump"  # argument: a suit
    BLIND = "blind"  # argument: which of the caller's cards, 5 to 8, is to set trump
    RESHUFFLE = "reshuffle"  # the caller throws in four number cards
    HALF = "half"  # argument: yes or no
    CLOSE = "close"  # argument: yes or no
    GIVE = "give"  # argument: two cards, from `gift`
    PLAY = "play"  # argument: a card
    KAPOTHI = "kapothi"  # argument: yes or no
    CHALLENGE = "challenge"  # argument: from `accusation`
    SETTLE = "settle"  # the house closes the time for challenges
    NEXT = "next"  # the house gathers a scored deal


YES, NO = "yes", "no"
BLIND_PLACES = ("5", "6", "7", "8")

GESTURES = frozenset({Verb.WASH, Verb.CHOP, Verb.RIFFLE})
MIXING = GESTURES | {Verb.SHUFFLE, Verb.CUT, Verb.INSIST}
"""The verbs whose outcome is random, and which therefore carry the deck's new order."""


@dataclass(frozen=True, slots=True)
class Action:
    seat: int | None  # None is the house
    verb: Verb
    argument: str = ""
    deck: Cards = field(default=(), compare=False, repr=False)


def gift(cards: Iterable[Card]) -> str:
    """The argument of `give`."""
    return " ".join(in_order(cards))


def accusation(seat: int, trick: int) -> str:
    """The argument of `challenge`. Tricks count from 0."""
    return f"{seat} {trick}"
