"""The expert's other decisions, from blind playouts alone: open hands flatter every bold call."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.random import Generator

from games.bots import first_batch
from games.bots.calling import best_two, lone_trump, worst_two
from games.bots.estimates import Estimate, Judge, Values, compare
from games.bots.expert_play import CardTrial
from games.bots.kernels.position import Integers
from games.bots.knowledge import Knowledge, options
from games.bots.masks import cards_in, mask
from games.bots.simulation import opening, played_out, renumbered, with_hands
from games.bots.stakes import payoffs
from games.bots.worlds import in_play, likely_hands
from games.engine import NO, SUITS, YES, Action, Cards, Phase, Suit, Verb
from games.engine.actions import gift
from games.engine.cards import without


def estimates(
    known: Knowledge, generator: Generator, samples: int, racing: bool
) -> tuple[dict[Action, Estimate], float | None]:
    """Estimate each option and, for a kapothi or partner close, the chance of every trick."""
    view = known.view
    offered: Sequence[Action] = options(view)
    match view.phase:
        case Phase.KAPOTHI:
            judge, worth = _kapothi(known, generator, samples), payoffs(view, known.seat)
        case Phase.HALF:
            return compare(
                offered, first_batch.half(known, generator, samples), samples, racing
            ), None
        case Phase.CLOSE:
            judge, worth = _close(known, generator, samples), payoffs(view, lone=known.seat)
        case Phase.EXCHANGE:
            offered = _sensible_gifts(known) if racing else offered
            return compare(offered, _give_back(known, generator, samples), samples, racing), None
        case _:
            return compare(offered, _trump(known, generator, samples), samples, racing), None

    outcomes: list[float] = []

    def noting(answers: Sequence[Action], batch: slice) -> Values:
        values = judge(answers, batch)
        outcomes.extend(values[answers.index(Action(known.seat, answers[0].verb, YES))])
        return values

    found = compare(offered, noting, samples, racing)
    return found, (float(np.mean(outcomes)) - worth[-2]) / (worth[-1] - worth[-2])


def _kapothi(known: Knowledge, generator: Generator, samples: int) -> Judge:
    trial = CardTrial(known, generator, samples)
    tricks = trial.blind_tricks(trial.cards, slice(samples))
    values = {}
    for answer, announced_by in ((YES, known.seat), (NO, None)):
        by_lead = np.array(payoffs(known.view, announced_by))[tricks].mean(axis=0)
        values[answer] = by_lead[by_lead.mean(axis=1).argmax()]
    return lambda answers, batch: np.array([values[each.argument][batch] for each in answers])


def _close(known: Knowledge, generator: Generator, samples: int) -> Judge:
    view, seat, trump = known.view, known.seat, str(known.trump)
    hands = likely_hands(known, trump, samples, generator)
    ordinary, alone = np.array(payoffs(view)), np.array(payoffs(view, lone=seat))

    def exchanged(deal: Integers) -> Integers:
        ten = known.hand + best_two(cards_in(int(deal[known.partner]), trump), trump)
        return _alone_with(known, without(ten, *worst_two(ten)), deal[None], trump)

    def value(answer: str, batch: slice) -> Values:
        if answer == NO:
            return ordinary[played_out(in_play(known, hands[batch], generator), known.side)]
        return alone[played_out(np.vstack([exchanged(deal) for deal in hands[batch]]), known.side)]

    return lambda answers, batch: np.array([value(each.argument, batch) for each in answers])


def _give_back(known: Knowledge, generator: Generator, samples: int) -> Judge:
    trump, worth = str(known.trump), np.array(payoffs(known.view))
    hands = likely_hands(known, trump, samples, generator)

    def value(action: Action, batch: slice) -> Values:
        kept = without(known.hand, *action.argument.split())
        return worth[played_out(_alone_with(known, kept, hands[batch], trump), known.side)]

    return lambda gifts, batch: np.array([value(action, batch) for action in gifts])


def _sensible_gifts(known: Knowledge) -> list[Action]:
    """The gifts worth trying: the club player's first, to win a tie, then the ends of suits."""
    pairs = [worst_two(known.hand)]
    pairs += combinations([card for suit in SUITS for card in known.held(suit)[-1:]], 2)
    pairs += [tuple(cards[-2:]) for suit in SUITS if len(cards := known.held(suit)) > 1]
    return [Action(known.seat, Verb.GIVE, cards) for cards in dict.fromkeys(map(gift, pairs))]


def _trump(known: Knowledge, generator: Generator, samples: int) -> Judge:
    """Judge the calls of one who sees a whole hand: a lone player, or the caller of three."""
    view, worth = known.view, np.array(payoffs(known.view))
    hands = likely_hands(known, SUITS[0], samples, generator)

    def value(suit: Suit, batch: slice) -> Values:
        start = opening(view.rules, suit, known.seat, alone=view.lone is not None)
        worlds = with_hands(start, renumbered(hands[batch], SUITS[0], suit))
        return worth[played_out(worlds, known.side)]

    return lambda calls, batch: np.array([value(call.argument, batch) for call in calls])


def _alone_with(known: Knowledge, kept: Cards, hands: Integers, numbered_for: Suit) -> Integers:
    trump = lone_trump(kept)
    hands = renumbered(hands, numbered_for, trump)
    hands[:, known.seat] = mask(kept, trump)
    return with_hands(opening(known.view.rules, trump, known.seat, alone=True), hands)
