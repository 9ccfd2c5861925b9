"""The expert's call, from how each four-card hand fared with each trump in offline playouts.

The table counts deals by hand, suit, whether a side was short of trumps, and outcome.
"""

from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from games.bots import stored
from games.bots.estimates import Estimate
from games.bots.knowledge import options
from games.bots.masks import mask
from games.bots.stakes import payoffs
from games.engine import SUITS, Action, Cards, Verb, View

Holding = tuple[int, ...]  # a byte of ranks for each suit, in descending order

# For each number of tricks, its outcome: swept, lost, tied, won or a sweep.
OUTCOMES = np.array([0, 1, 1, 1, 2, 3, 3, 3, 4])
_TRICKS = [0, 3, 4, 5, 8]


def holding(hand: Cards) -> tuple[Holding, list[str]]:
    """The hand up to suit symmetry, and the suits in that order."""
    held = mask(hand, SUITS[0])
    ranks = {suit: held >> 8 * place & 0xFF for place, suit in enumerate(SUITS)}
    suits = sorted(SUITS, key=ranks.__getitem__, reverse=True)
    return tuple(ranks[suit] for suit in suits), suits


@cache
def holdings() -> dict[Holding, int]:
    """Every distinct holding, in the table's order, with how many hands have it."""
    hands: dict[Holding, int] = {}
    for cards in combinations([1 << card for card in range(32)], 4):
        ranks = tuple(sorted(sum(cards).to_bytes(4), reverse=True))
        hands[ranks] = hands.get(ranks, 0) + 1
    return dict(sorted(hands.items()))


@cache
def _table() -> tuple[dict[Holding, int], NDArray[np.float64], NDArray[np.float64]]:
    rows = {ranks: row for row, ranks in enumerate(holdings())}
    return rows, stored.load("calls").astype(float), np.array(list(holdings().values()), float)


def estimates(view: View) -> dict[Action, Estimate]:
    """Estimate each call but a blind one, from the table."""
    rows, counts, hands = _table()
    worth = np.array(payoffs(view))[_TRICKS]
    deals = counts.sum(axis=(2, 3))
    played = counts[:, :, 0] if view.rules.short_trump_redeal else counts.sum(axis=2)
    earned, redealt = played @ worth / deals, 1 - played.sum(axis=2) / deals
    # A thrown-in deal is worth a new one with the same caller, which may be thrown in again.
    new_deal = 0.0
    for _ in range(3):
        new_deal = float(np.average((earned + redealt * new_deal).max(axis=1), weights=hands))

    ranks, suits = holding(view.hand)
    row = rows[ranks]
    tokens = earned[row] + redealt[row] * new_deal
    variance = (played[row] @ worth**2 / deals[row] - earned[row] ** 2).clip(0) / deals[row]
    values = {Action(view.seat, Verb.RESHUFFLE): (new_deal, 0.0)}
    for place, suit in enumerate(suits):
        values[Action(view.seat, Verb.TRUMP, suit)] = float(tokens[place]), float(variance[place])
    offered = {action: values[action] for action in options(view) if action in values}
    best = max(offered.values())
    # The table keeps no pairs, so this error is an upper bound.
    return {
        action: Estimate(value[0], 0.0 if value == best else (value[1] + best[1]) ** 0.5)
        for action, value in offered.items()
    }
