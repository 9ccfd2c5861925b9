"""Playing out each four-card hand with each trump, more often where the choice is close."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from games.bots.call_table import OUTCOMES, Holding, holdings
from games.bots.kernels.position import Integers
from games.bots.simulation import (
    opening,
    played_out,
    renumbered,
    short_of_trumps,
    with_hands,
)
from games.engine import PRESETS, SUITS

_ROUNDS = (200, 300, 500, 800, 800)
_TOKENS = np.array([-3, -2, 0, 1, 3])


def tabulate(seed: int, effort: float = 1) -> NDArray[np.uint16]:
    generator = np.random.default_rng(seed)
    rounds = [max(round(deals * effort), 2) for deals in _ROUNDS]
    progress = tqdm(holdings(), unit="hand", disable=None)
    return np.array([outcomes(ranks, rounds, generator) for ranks in progress], np.uint16)


def outcomes(ranks: Holding, rounds: Sequence[int], generator: np.random.Generator) -> Integers:
    """Play a holding out, and count by suit, shortness of trumps and outcome."""
    counts = np.zeros((4, 2, 5), np.int64)
    twins = [ranks.index(cards) for cards in ranks]
    contenders = sorted(set(twins))
    start = opening(PRESETS["simple"], SUITS[0], leader=0)
    for deals in rounds:
        dealt = _completed(int.from_bytes(bytes(ranks), "little"), deals, generator)
        for suit in contenders:
            hands = renumbered(dealt, SUITS[0], SUITS[suit])
            tricks = played_out(with_hands(start, hands), side=0)
            np.add.at(counts[suit], (short_of_trumps(hands).astype(int), OUTCOMES[tricks]), 1)
        contenders = _still_close(counts, contenders)
        if len(contenders) == 1 and counts[contenders[0]].sum() > rounds[0]:
            break
    return counts[twins]


def _completed(first_four: int, deals: int, generator: np.random.Generator) -> Integers:
    rest = np.array([1 << card for card in range(32) if not first_four >> card & 1])
    decks = generator.permuted(np.tile(rest, (deals, 1)), axis=1)
    hands: Integers = np.add.reduceat(decks, [0, 4, 12, 20], axis=1)
    hands[:, 0] |= first_four
    return hands


def _still_close(counts: Integers, suits: list[int]) -> list[int]:
    """The suits that may yet be the best, with the short-trump redeal or without."""
    deals = counts[suits[0]].sum()
    tokens = np.array([counts[suits, 0] @ _TOKENS, counts[suits].sum(axis=1) @ _TOKENS]) / deals
    behind = (tokens.max(axis=1, keepdims=True) - tokens).min(axis=0)
    # A paired difference has a standard deviation of about 1.5 tokens.
    return [suit for suit, gap in zip(suits, behind, strict=True) if gap < 3 / deals**0.5]
