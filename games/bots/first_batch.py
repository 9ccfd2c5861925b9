"""The expert's gambles on its first four cards: a blind call, and half court."""

from collections.abc import Sequence
from dataclasses import replace
from math import hypot

import numpy as np
from numpy.random import Generator

from games.bots import call_table, half_court
from games.bots.estimates import Estimate, Judge, Values, compare
from games.bots.kernels.position import Integers
from games.bots.knowledge import Knowledge
from games.bots.masks import NUMBERS, cards_in
from games.bots.simulation import opening, played_out, renumbered, short_of_trumps, with_hands
from games.bots.stakes import payoffs
from games.bots.worlds import likely_hands, second_batches
from games.engine import NO, SUITS, Action, Phase, Suit, Verb

_NUMBERED_FOR = SUITS[0]
# A blind call and a named one have different trumps, so less of the luck cancels.
_MORE_FOR_BLIND = 3


def calls(
    known: Knowledge, generator: Generator, samples: int, racing: bool
) -> dict[Action, Estimate]:
    """The table's estimates, and a blind call's from how it fares against the best suit."""
    view, named = known.view, call_table.estimates(known.view)
    blind = [action for action in view.legal if action.verb is Verb.BLIND]
    if not blind:
        return named
    best = max((each for each in named if each.verb is Verb.TRUMP), key=lambda a: named[a].tokens)
    samples *= _MORE_FOR_BLIND
    found = compare([best, blind[0]], _blind(known, generator, samples), samples, racing)
    if len(found) == 1:  # the other fell out of the race
        return named if best in found else found
    gain, error = found[blind[0]].tokens - found[best].tokens, max(e.error for e in found.values())
    if racing and gain < error:  # a bot gambles only on a gain that stands out from the noise
        return named
    if gain > 0:
        named = {call: Estimate(e.tokens, hypot(e.error, error)) for call, e in named.items()}
    return named | dict.fromkeys(blind, Estimate(named[best].tokens + gain, found[blind[0]].error))


def half(known: Knowledge, generator: Generator, samples: int) -> Judge:
    """Judge a yes and a no to half court, allowing for a partner who may take it instead."""
    view, seat, trump = known.view, known.seat, half_court.prospect(known.hand)[1]
    first = likely_hands(known, _NUMBERED_FOR, samples, generator)
    whole = first | second_batches(first, generator).sum(axis=2)
    lead = NUMBERS[trump][known.held(trump)[0]]
    start, worth = opening(view.rules, trump, seat, alone=True), np.array(payoffs(view, lone=seat))

    def value(answer: str, batch: slice) -> Values:
        if answer == NO:
            usual = _ordinary(known, whole[batch], str(view.trump))
            return _unless_half_court(known, first[batch], [(seat + 2) % 4], usual)
        worlds = with_hands(start, renumbered(first[batch], _NUMBERED_FOR, trump))
        ahead = [(seat + 2) % 4] if seat == view.dealer else []
        return _unless_half_court(
            known, first[batch], ahead, worth[played_out(worlds, known.side, lead)]
        )

    return lambda answers, batch: np.array([value(each.argument, batch) for each in answers])


def _blind(known: Knowledge, generator: Generator, samples: int) -> Judge:
    view, seat = known.view, known.seat
    first = likely_hands(known, _NUMBERED_FOR, samples, generator)
    second = second_batches(first, generator)
    whole, turned = first | second.sum(axis=2), np.bitwise_count(second[:, seat, 0] - 1) // 8
    offered = [(seat + 1) % 4, (seat + 3) % 4] if view.rules.half_court else []

    def value(call: Action, batch: slice) -> Values:
        if call.verb is Verb.TRUMP:
            usual = _ordinary(known, whole[batch], call.argument)
            return _unless_half_court(known, first[batch], offered, usual)
        values = np.zeros(len(whole[batch]))
        for suit in np.unique(turned[batch]):
            rows = turned[batch] == suit
            values[rows] = _ordinary(known, whole[batch][rows], SUITS[suit])
        return values

    return lambda calls, batch: np.array([value(call, batch) for call in calls])


def _ordinary(known: Knowledge, whole: Integers, trump: Suit) -> Values:
    view, hands = known.view, renumbered(whole, _NUMBERED_FOR, trump)
    tricks = played_out(with_hands(opening(view.rules, trump, view.caller), hands), known.side)
    values: Values = np.array(payoffs(view))[tricks]
    return values * ~short_of_trumps(hands) if view.rules.short_trump_redeal else values


def _unless_half_court(
    known: Knowledge, first: Integers, seats: Sequence[int], values: Values
) -> Values:
    """`values`, but for the deals in which one of `seats` would say yes, as a club player does."""
    for seat in reversed(seats):
        asked = replace(known.view, seat=seat, phase=Phase.HALF)
        *_, broken, made = payoffs(asked, lone=seat)
        hands = (cards_in(held, _NUMBERED_FOR)[::-1] for held in first[:, seat].tolist())
        chances = np.array([half_court.prospect(hand)[0] for hand in hands])
        theirs = (broken + chances * (made - broken)) * (1 if seat == known.partner else -1)
        values = np.where(chances > half_court.least_chance(asked), theirs, values)
    return values
