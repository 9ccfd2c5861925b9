"""Guessing the hidden cards: whole deals that agree with all that a seat knows."""

import numpy as np
from numpy.random import Generator

from games.bots import inference
from games.bots.estimates import Values
from games.bots.holders import Holder, holders
from games.bots.kernels import position as at
from games.bots.kernels.dealing import deal_unseen
from games.bots.kernels.position import Integers, play
from games.bots.knowledge import Knowledge, tricks_so_far
from games.bots.masks import NUMBERS, mask
from games.bots.simulation import opening, with_hands
from games.engine import Suit

# For each deal that is kept, how many are weighed by the play so far, and by the calls.
_WEIGHED_BY_PLAY, _WEIGHED_BY_CALLS = 6, 18


def likely_hands(known: Knowledge, trump: Suit, number: int, generator: Generator) -> Integers:
    """Sample deals as often as each is likely: a row for each, and a column for each seat."""
    hands, weights = _consistent(known, trump, number * _WEIGHED_BY_CALLS, generator)
    weights *= inference.from_calls(known, hands, trump)
    hands = _resampled(hands, weights, number * _WEIGHED_BY_PLAY, generator)
    return _resampled(hands, inference.from_play(known, hands, trump), number, generator)


def possible_hands(known: Knowledge, trump: Suit, number: int, generator: Generator) -> Integers:
    """Sample deals evenly among all that the voids allow."""
    hands, weights = _consistent(known, trump, number * _WEIGHED_BY_CALLS, generator)
    return _resampled(hands, weights, number, generator)


def second_batches(hands: Integers, generator: Generator) -> Integers:
    """For each row of four first batches, the cards still to come: by seat, and in order."""
    dealt = np.bitwise_or.reduce(hands, axis=1)[:, None] >> np.arange(32) & 1
    stock: Integers = 1 << (dealt + generator.random(dealt.shape)).argsort(axis=1)[:, :16]
    return stock.reshape(-1, 4, 4)


def in_play(known: Knowledge, hands: Integers, generator: Generator) -> Integers:
    """The present position, with each row of `hands`."""
    view, trump = known.view, str(known.trump)
    leader = view.caller if view.lone is None else view.lone
    position = opening(view.rules, trump, leader, alone=view.lone is not None)
    for plays in tricks_so_far(view):
        for _, card in plays:
            play(position, NUMBERS[trump][card])
    worlds = with_hands(position, hands)
    if view.rules.players == 2 and view.stock:
        pile = ~(hands[:, 0] | hands[:, 1] | position[at.GONE])
        heights = (pile[:, None] >> np.arange(32) & 1) * (1 + generator.random((len(hands), 32)))
        if not view.tricks:
            heights[:, NUMBERS[trump][str(view.trump_card)]] = 2
        worlds[:, at.STOCK] = view.stock
        worlds[:, at.PILE : at.PILE + view.stock] = heights.argsort(axis=1)[:, -view.stock :]
    return worlds


def _consistent(
    known: Knowledge, trump: Suit, number: int, generator: Generator
) -> tuple[Integers, Values]:
    hands, weights = _dealt(known, holders(known), trump, number, generator)
    if not weights.any():  # somebody has revoked
        return _dealt(known, holders(known, trust_voids=False), trump, number, generator)
    return hands, weights


def _dealt(
    known: Knowledge, places: list[Holder], trump: Suit, number: int, generator: Generator
) -> tuple[Integers, Values]:
    view = known.view
    on_the_pile = view.trump_card if view.rules.players == 2 and not view.tricks else None
    unseen = [card for cards in known.unseen.values() for card in cards if card != on_the_pile]
    # A card that some place cannot do without goes first, then those with the least room.
    unseen.sort(
        key=lambda card: (
            all(place.allowed != {card} for place in places),
            sum(place.room for place in places if card in place.allowed),
        )
    )
    allowed = np.array([mask(place.allowed, trump) for place in places])
    for place in places:
        if len(place.allowed) == 1:
            certain = mask(place.allowed, trump)
            allowed[allowed != certain] &= ~certain
    cards = np.array([NUMBERS[trump][card] for card in unseen], np.int64)
    room = np.tile([place.room for place in places], (number, 1))
    held, weights = np.zeros_like(room), np.zeros(number)
    chances = generator.random((number, len(cards)), np.float32)
    deal_unseen(cards, allowed, room, chances, held, weights)
    hands = np.zeros((number, view.rules.players), np.int64)
    hands[:, known.seat] = mask(known.hand, trump)
    for column, place in enumerate(places):
        if place.seat is not None:
            hands[:, place.seat] |= held[:, column]
    return hands, weights


def _resampled(hands: Integers, weights: Values, number: int, generator: Generator) -> Integers:
    """Systematic resampling, which repeats a row only if its weight calls for that."""
    totals = weights.cumsum()
    marks = (np.arange(number) + generator.uniform(0.001, 0.999)) / number * totals[-1]
    rows: Integers = generator.permutation(totals.searchsorted(marks))
    return hands[rows]
