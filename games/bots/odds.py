"""A club player's rough odds, which treat each unseen card as placed on its own."""

from math import comb

from games.bots.knowledge import Knowledge
from games.engine import SUITS, Card, Cards, Suit
from games.engine.cards import STRENGTH, of_suit


class Odds:
    def __init__(self, known: Knowledge) -> None:
        self.known = known
        counts = known.view.counts
        unseen = sum(map(len, known.unseen.values()))
        self._shares: dict[tuple[int, Suit], float] = {}
        for suit in SUITS:
            void = [seat for seat in known.others if suit in known.voids[seat]]
            places = max(unseen - sum(counts[seat] for seat in void), 1)
            for seat in known.others:
                self._shares[seat, suit] = 0 if seat in void else min(counts[seat] / places, 1)

    def holds(self, seat: int, suit: Suit, cards: int | None = None) -> float:
        """The chance that `seat` has any of so many unseen cards of a suit (by default, all)."""
        cards = len(self.known.unseen[suit]) if cards is None else cards
        return 1 - (1 - self._shares[seat, suit]) ** cards

    def ruffs(self, seat: int, led: Suit) -> float:
        trump = self.known.trump
        if trump is None or led == trump:
            return 0
        return (1 - self.holds(seat, led)) * self.holds(seat, trump)

    def beats(self, seat: int, best: Card, led: Suit) -> float:
        higher = self.holds(seat, best[1], self.known.higher(best))
        if best[1] != led:
            return (1 - self.holds(seat, led)) * higher
        return higher + self.ruffs(seat, led)

    def stands(self, best: Card, led: Suit) -> float:
        """The chance that no opponent still to play can beat `best`."""
        chance = 1.0
        for seat in self.known.yet_to_play:
            if seat != self.known.partner:
                chance *= 1 - self.beats(seat, best, led)
        return chance

    def sweep(self, hand: Cards, trump: Suit | None) -> float:
        """The chance that `hand`, on lead, takes every trick by itself, trumps first."""
        chance = 1.0
        for suit in SUITS:
            cards, out = of_suit(hand, suit), self.known.unseen[suit]
            out = [card for card in out if card not in hand]
            if not out or not (cards or suit == trump):
                continue
            masters = sum(STRENGTH[card] > STRENGTH[out[0]] for card in cards)
            if suit == trump and masters == len(cards):
                stoppers = len(out)
            else:
                lowest = min(STRENGTH[card] for card in cards)
                stoppers = sum(STRENGTH[card] > lowest for card in out)
            for seat in self.known.opponents:
                chance *= 1 - _guards(self._shares[seat, suit], len(out), stoppers, masters)
        return chance


def _guards(share: float, out: int, stoppers: int, masters: int) -> float:
    """The chance that a seat outlasts the masters of a suit, and has one of its `stoppers`."""
    return sum(
        (comb(out, length) - comb(out - stoppers, length))
        * share**length
        * (1 - share) ** (out - length)
        for length in range(masters + 1, out + 1)
    )
