"""What four cards are worth at half court, where few enough are dealt to count the chances."""

from functools import cache
from itertools import product
from math import comb, prod

from games.bots.stakes import payoffs
from games.engine import SUITS, Cards, Suit, View
from games.engine.cards import STRENGTH

Strengths = tuple[int, ...]  # of the cards held in one suit, highest first

_SHAPES = [shape for shape in product(range(5), repeat=4) if sum(shape) == 4]


def prospect(hand: Cards) -> tuple[float, Suit]:
    """The chance of all four tricks, leading from the top and trumps first, and with which suit."""
    held = {suit: tuple([STRENGTH[card] for card in hand if card[1] == suit]) for suit in SUITS}
    holding = tuple(sorted(held.values()))
    return max(
        (_unbeaten(holding, holding.index(held[suit])), suit) for suit in SUITS if held[suit]
    )


def least_chance(view: View) -> float:
    """The chance at which a yes pays as well as the ordinary deal, which is about even."""
    *_, broken, made = payoffs(view, lone=view.seat)
    ordinary = payoffs(view)
    return ((ordinary[3] + ordinary[5]) / 2 - broken) / (made - broken)


@cache
def _unbeaten(holding: tuple[Strengths, ...], trump: int) -> float:
    """The chance that neither opponent takes a trick, taking the two as independent."""
    harmless = sum(
        prod(_harmless(holding[suit], shape[suit], suit == trump) for suit in range(4))
        for shape in _SHAPES
    )
    return (harmless / comb(28, 4)) ** 2


def _harmless(held: Strengths, length: int, trumps: bool) -> int:
    """In how many ways an opponent can hold `length` cards of a suit, and take no trick in it."""
    if trumps and length > len(held):
        return 0
    if not (held and length):
        return comb(8 - len(held), length)
    last_met = held[:length][-1]
    return comb(last_met - sum(strength < last_met for strength in held), length)
