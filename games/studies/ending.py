"""A position with every hand open, light enough to search by the hundred thousand."""

from typing import NamedTuple

from games.engine import DECK, Card, Cards, Suit
from games.engine.cards import STRENGTH, of_suit, without
from games.engine.tricks import beats

PLAYER, PARTNER = 0, 2

_NEXT_HIGHER = {card: DECK[place - 1] for place, card in enumerate(DECK) if card[0] != "A"}


class Endgame(NamedTuple):
    """An open-hand position, whose fields are those of an `omi solve` line."""

    hands: tuple[Cards, ...]
    trump: Suit
    leader: int = PLAYER
    trick: Cards = ()

    @property
    def turn(self) -> int:
        return (self.leader + len(self.trick)) % 4

    @property
    def hand(self) -> Cards:
        """The hand to play. Its length is the number of tricks to come, this one included."""
        return self.hands[self.turn]

    @property
    def legal(self) -> Cards:
        return (of_suit(self.hand, self.trick[0][1]) if self.trick else ()) or self.hand

    @property
    def choices(self) -> Cards:
        """The legal cards that really differ: of two with no rival card between, the lower."""
        hand, rivals = self.hand, set(self.trick).union(*self.hands).difference(self.hand)
        touching = []
        for card in self.legal:
            higher = _NEXT_HIGHER.get(card)
            while higher and higher not in rivals and higher not in hand:
                higher = _NEXT_HIGHER.get(higher)
            if higher and higher in hand:
                touching.append(higher)
        return without(self.legal, *touching)

    def cost(self, card: Card) -> tuple[bool, int, Suit]:
        """Sorts cards from the one that is easiest to part with."""
        return card[1] == self.trump, STRENGTH[card], card[1]

    def after(self, card: Card) -> "Endgame":
        seat, trick = self.turn, (*self.trick, card)
        hands = (*self.hands[:seat], without(self.hands[seat], card), *self.hands[seat + 1 :])
        if len(trick) < 4:
            return Endgame(hands, self.trump, self.leader, trick)
        best = 0
        for place in (1, 2, 3):
            if beats(trick[place], trick[best], self.trump):
                best = place
        return Endgame(hands, self.trump, (self.leader + best) % 4)
