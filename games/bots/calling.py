"""Judging a hand before play, by rule of thumb: which suit to name, and which cards to pass."""

from games.engine import SUITS, Card, Cards, Suit
from games.engine.cards import STRENGTH, of_suit, without


def advised_trump(hand: Cards) -> Suit:
    """The longest suit; of equals, one without the ace; of four single cards, the highest's."""

    def merit(suit: Suit) -> tuple[int, bool, int]:
        cards = of_suit(hand, suit)
        aceless = len(cards) > 1 and "A" + suit not in cards
        return len(cards), aceless, sum(STRENGTH[card] for card in cards)

    return max(SUITS, key=merit)


def lone_trump(hand: Cards) -> Suit:
    """A lone player's trump. No trump trick may be lost, so top cards count beside length."""

    def merit(suit: Suit) -> tuple[int, bool]:
        return len(of_suit(hand, suit)), "A" + suit in hand

    return max(SUITS, key=merit)


def best_two(hand: Cards, trump: Suit | None) -> Cards:
    """The two cards to give a lone partner, who may well keep the trump."""

    def merit(card: Card) -> float:
        return STRENGTH[card] + 1.5 * (card[1] == trump) + 0.1 * _run_above(card, hand)

    return tuple(sorted(hand, key=merit)[-2:])


def worst_two(hand: Cards) -> Cards:
    """The two side cards least likely to become winners, for a lone player to hand back."""
    trump, kept = lone_trump(hand), hand

    def merit(card: Card) -> tuple[bool, bool, int, int]:
        above = _run_above(card, kept)
        return card[1] == trump, above + STRENGTH[card] == 7, above, STRENGTH[card]

    for _ in range(2):
        # Only a suit's lowest card is ever worth giving up.
        lowest = [
            min(cards, key=STRENGTH.__getitem__) for s in SUITS if (cards := of_suit(kept, s))
        ]
        kept = without(kept, min(lowest, key=merit))
    return without(hand, *kept)


def _run_above(card: Card, hand: Cards) -> int:
    """How many of the suit's top cards, in an unbroken run from the ace, stand above `card`."""
    held = {STRENGTH[other] for other in of_suit(hand, card[1])}
    run = 0
    while 7 - run in held and 7 - run > STRENGTH[card]:
        run += 1
    return run
