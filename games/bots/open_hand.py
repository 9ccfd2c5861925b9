"""Solving sampled deals as if every hand were open."""

from collections.abc import Sequence

import numpy as np

from games.bots.kernels import position as at
from games.bots.kernels.duel import leader_takes
from games.bots.kernels.position import Integers
from games.bots.kernels.search import card_tricks
from games.bots.masks import NUMBERS, mask
from games.bots.solver import EVERY_COUNT, TABLE, listed
from games.engine import Card, View


def solvable(view: View) -> bool:
    if view.rules.players == 2:
        return not view.stock
    return view.rules.players == 4 and view.lone is None


def final_tricks(
    view: View, worlds: Integers, cards: Sequence[Card], payoffs: Sequence[float] | None = None
) -> Integers:
    """The tricks that the seat's side ends with, by card and world.

    Given `payoffs`, counts that pay the same may not be told apart, which saves searching.
    """
    assert view.seat is not None
    trump, players = str(view.trump), view.rules.players
    taken, numbers = view.taken[view.rules.side(view.seat)], NUMBERS[trump]
    leader = view.trick[0].seat if view.trick else view.seat
    hands = worlds[:, [at.HAND + (leader + place) % players for place in range(players)]]
    for place, play in enumerate(view.trick):
        hands[:, place] |= 1 << numbers[play.card]
    if players == 2:
        first, second = hands[0].tolist()
        exact = [taken + _duel(view, first, second, 1 << numbers[card]) for card in cards]
        return np.array([[tricks] * len(worlds) for tricks in exact])
    steps = EVERY_COUNT
    if payoffs is not None:
        steps = sum(1 << n - taken for n in range(taken + 1, 9) if payoffs[n] != payoffs[n - 1])
    trick, options = listed([play.card for play in view.trick], trump), mask(cards, trump)
    tricks = np.zeros((len(worlds), 32), np.int64)
    for (h0, h1, h2, h3), row in zip(hands.tolist(), tricks, strict=True):
        card_tricks(TABLE, h0, h1, h2, h3, trick, options, steps, row)
    return taken + tricks[:, [numbers[card] for card in cards]].T


def _duel(view: View, leader: int, other: int, card: int) -> int:
    leads, replies = card, other
    if view.trick:
        leads, replies = mask([view.trick[0].card], str(view.trump)), card
    tricks = 0
    while leader_takes(leader, other, tricks + 1, leads, replies):
        tricks += 1
    return leader.bit_count() - tricks if view.trick else tricks
