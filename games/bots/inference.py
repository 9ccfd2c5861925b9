"""How well each sampled deal explains what the other players did."""

from functools import cache
from itertools import product
from math import comb, prod

import numpy as np

from games.bots.estimates import Values
from games.bots.kernels.bits import TRUMPS
from games.bots.kernels.position import Integers
from games.bots.kernels.reading import likelihoods
from games.bots.knowledge import Knowledge, tricks_so_far
from games.bots.masks import NUMBERS, mask
from games.bots.simulation import (
    Variant,
    new_scratch,
    opening,
    renumbered,
    short_of_trumps,
    trained,
    with_hands,
)
from games.engine import DECK, Suit, Verb, View
from games.engine.cards import NUMBER_RANKS, STRENGTH

# How much likelier a suit is to be called for each card more that it has.
_PULL_OF_LENGTH = 30.0
# For each trump or master, how much likelier a player is to have undertaken every trick.
_PULL_OF_A_WINNER = 3.0
# For each better card that a lone player's partner would have kept back.
_KEPT_BACK = 0.15
# Not zero, so that a view that no deal explains still gets an answer.
_RULED_OUT = 1e-9


def from_calls(known: Knowledge, hands: Integers, trump: Suit) -> Values:
    """Weigh each deal by the call, the lack of a redeal, and any promise of every trick."""
    view, weights = known.view, np.ones(len(hands))
    if view.actions and view.rules.players > 2 and (view.lone is None or view.stock):
        dealt = renumbered(hands | _played(view, trump), trump, called := _first_trump(view))
        if view.caller != known.seat and not view.trump_card:
            weights *= _call_chances(view, dealt[:, view.caller], called)
        if view.rules.short_trump_redeal and not view.stock:
            weights[short_of_trumps(dealt)] *= _RULED_OUT
    bold = view.announced_by if view.lone is None else view.lone
    if bold is not None and bold in known.others:
        masters = mask([cards[0] for cards in known.unseen.values() if cards], trump)
        weights *= _PULL_OF_A_WINNER ** np.bitwise_count(hands[:, bold] & (masters | TRUMPS))
    if view.lone == known.seat and view.undertaking and view.undertaking.exchange:
        gift = next(action for action in view.actions if action.verb is Verb.GIVE)
        least = min(STRENGTH[card] for card in gift.argument.split())
        better = mask([card for card in DECK if STRENGTH[card] > least], trump)
        weights *= _KEPT_BACK ** np.bitwise_count(hands[:, view.sitting_out] & better)
    return weights


def from_play(known: Knowledge, hands: Integers, trump: Suit) -> Values:
    """Weigh each deal by the cards that the others chose. With a draw pile, all weigh the same."""
    view, weights = known.view, np.ones(len(hands))
    plays = [play for plays in tricks_so_far(view) for play in plays]
    if plays and view.rules.players > 2:
        start = opening(view.rules, trump, plays[0].seat, alone=view.lone is not None)
        openings = with_hands(start, hands | _played(view, trump))
        cards = np.array([NUMBERS[trump][play.card] for play in plays])
        networks, chances = trained(Variant.of(start)), np.ones((len(hands), 4, 2))
        likelihoods(networks, openings, cards, known.seat, new_scratch(), new_scratch(), chances)
        # Each seat is as likely to be an expert as not, until its cards say which.
        weights = chances.mean(axis=2).prod(axis=1)
    return weights


def _first_trump(view: View) -> Suit:
    return view.trump_card[1] if view.trump_card else view.actions[0].argument


def _played(view: View, trump: Suit) -> Integers:
    played = np.zeros(view.rules.players, np.int64)
    for plays in tricks_so_far(view):
        for seat, card in plays:
            played[seat] |= 1 << NUMBERS[trump][card]
    return played


def _call_chances(view: View, dealt: Integers, trump: Suit) -> Values:
    lengths = [np.bitwise_count(dealt >> shift & 0xFF) for shift in (0, 8, 16, 24)]
    if view.rules.players == 3 or view.stock:  # the call was made on just these cards
        pulls = _PULL_OF_LENGTH ** np.array(lengths, float)
        return np.asarray(pulls[0] / pulls.sum(axis=0))
    chances: Values = _called_from_four()[lengths[0], lengths[1], lengths[2]]
    if view.rules.number_card_redeal:
        numbers = mask([card for card in DECK if card[0] in NUMBER_RANKS], trump)
        thrown_in = np.array([0.8 * comb(cards, 4) / comb(8, 4) for cards in range(9)])
        chances *= 1 - thrown_in[np.bitwise_count(dealt & numbers)]
    return chances


@cache
def _called_from_four() -> Values:
    """The chance that a hand's first four cards named its first suit, by three suits' lengths."""
    chances = np.zeros((9, 9, 9))
    firsts = [shape for shape in product(range(5), repeat=4) if sum(shape) == 4]
    for three in product(range(9), repeat=3):
        for first in firsts if sum(three) <= 8 else ():
            ways = prod(map(comb, (*three, 8 - sum(three)), first))
            pulls = [_PULL_OF_LENGTH**length for length in first]
            chances[three] += ways / comb(8, 4) * pulls[0] / sum(pulls)
    return chances
