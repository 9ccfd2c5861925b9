"""Endings from seeded deals, played at random but by the rules."""

from collections.abc import Iterator
from random import Random

from games.engine import DECK, SUITS, Card
from games.engine.cards import in_order, of_suit
from games.studies.ending import Endgame
from games.studies.study import Origin


def endings(rng: Random, sizes: range) -> Iterator[tuple[Endgame, Origin]]:
    """One deal's endings of so many cards, each turned so that seat 0 is on lead."""
    deck = tuple(rng.sample(DECK, len(DECK)))
    trump = max(SUITS, key=lambda suit: len(of_suit(deck[:4], suit)))
    hands = [in_order(deck[at : at + 4] + deck[at + 16 : at + 20]) for at in range(0, 16, 4)]
    ending = Endgame(tuple(hands), trump)
    played: list[Card] = []
    while len(ending.hand) >= sizes.start:
        if not ending.trick and len(ending.hand) in sizes:
            turned = ending.hands[ending.leader :] + ending.hands[: ending.leader]
            yield Endgame(turned, trump), Origin((-ending.leader - 1) % 4, deck, tuple(played))
        played.append(rng.choice(ending.legal))
        ending = ending.after(played[-1])
