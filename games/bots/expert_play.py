"""The expert's cards: each is tried in the same likely deals, for tokens at the present score."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from games.bots import club_play, open_hand
from games.bots.estimates import Estimate, Values, compare
from games.bots.kernels.playouts import SCORES, SKILL, TOKENS_A_POINT, best_card
from games.bots.kernels.position import Integers, choices
from games.bots.knowledge import Knowledge
from games.bots.masks import NUMBERS
from games.bots.odds import Odds
from games.bots.simulation import Variant, new_scratch, played_out, trained
from games.bots.stakes import payoffs
from games.bots.worlds import in_play, likely_hands
from games.engine import HALF_COURT, Card
from games.engine.tricks import beats, following, winning

# The solver sees every danger, but credits all four with knowing where the cards lie. Playouts
# are blind, like real players, but miss some plays. In the two-player ending nothing is hidden.
_SOLVER_SHARE = {4: 0.4, 2: 0.9}
# How far, in tokens, the network's first impression of a card is usually from the truth.
_IMPRESSION_ERROR = 0.07

# What the expert will give up, in tokens, to be a partner whom people can read and trust.
_FOR_THE_USUAL_CARD = 0.01
_FOR_PARTNER = 0.08
_NOT_TO_DRAW_PARTNERS_TRUMPS = 0.5


class CardTrial:
    """The legal cards, and the deals to try them in."""

    def __init__(self, known: Knowledge, generator: Generator, samples: int) -> None:
        self.known, self.trump = known, str(known.trump)
        self.worth = np.array(payoffs(known.view))
        hands = likely_hands(known, self.trump, samples, generator)
        self.worlds = in_play(known, hands, generator)
        self.stand_ins = _stand_ins(known, self.worlds[0])
        self.cards = list(dict.fromkeys(self.stand_ins.values()))

    def blind_tricks(self, cards: Sequence[Card], batch: slice) -> Integers:
        """Tricks in blind playouts, by opponent (skilled, then ordinary), card and deal."""
        known, worlds, numbers = self.known, self.worlds[batch], NUMBERS[self.trump]
        return np.array(
            [
                [played_out(worlds, known.side, numbers[card], by_habit) for card in cards]
                for by_habit in (0, sum(1 << seat for seat in known.opponents))
            ]
        )

    def judge(self, cards: Sequence[Card], batch: slice) -> Values:
        view = self.known.view
        blind: Values = self.worth[self.blind_tricks(cards, batch)].mean(axis=0)
        if not open_hand.solvable(view):
            return blind
        tricks = open_hand.final_tricks(view, self.worlds[batch], cards, self.worth.tolist())
        solved: Values = self.worth[tricks]
        return blind + _SOLVER_SHARE[view.rules.players] * (solved - blind)

    def impressions(self) -> dict[Card, float]:
        position, scratch = self.worlds[0], new_scratch()
        best_card(trained(Variant.of(position))[SKILL], position, choices(position), scratch)
        numbers = NUMBERS[self.trump]
        return {c: TOKENS_A_POINT * float(scratch[SCORES + numbers[c]]) for c in self.cards}


def estimates(known: Knowledge, generator: Generator, samples: int) -> dict[Card, Estimate]:
    trial = CardTrial(known, generator, samples)
    found = compare(trial.cards, trial.judge, samples)
    return {card: found[stand_in] for card, stand_in in trial.stand_ins.items()}


def best(known: Knowledge, generator: Generator, samples: int) -> Card:
    merits = club_play.merits(known)
    manners = _manners(known, merits)
    # The networks never learnt half court, where the club player's way is the better one.
    if _settled(known) or known.view.undertaking == HALF_COURT:
        return max(merits, key=manners.__getitem__)
    trial = CardTrial(known, generator, samples)
    lift = {
        trial.stand_ins[card]: manners[card] for card in sorted(merits, key=manners.__getitem__)
    }

    def judge(cards: Sequence[Card], batch: slice) -> Values:
        lifts: Values = np.array([[lift[card]] for card in cards])
        return trial.judge(cards, batch) + lifts

    chosen = trial.cards[0]
    if len(trial.cards) > 1:
        found = compare(trial.cards, judge, samples, racing=True)
        chosen = _steadied(found, {c: v + lift[c] for c, v in trial.impressions().items()})
    return max((c for c in merits if trial.stand_ins[c] == chosen), key=manners.__getitem__)


def _steadied(found: dict[Card, Estimate], impressions: dict[Card, float]) -> Card:
    """The best card, leaning on the first impression as far as the samples leave doubt."""
    top = max(found, key=lambda card: found[card].tokens)

    def advantage(card: Card) -> float:
        doubt = found[card].error ** 2 / (found[card].error ** 2 + _IMPRESSION_ERROR**2)
        sampled = found[card].tokens - found[top].tokens
        return sampled + doubt * (impressions[card] - impressions[top] - sampled)

    return max(found, key=advantage)


def _settled(known: Knowledge) -> bool:
    """Whether no card can change what the deal pays."""
    view, worth = known.view, payoffs(known.view)
    taken, left = view.taken[known.side], len(worth) - 1 - len(view.tricks)
    return len(set(worth[taken : taken + left + 1])) == 1


def _manners(known: Knowledge, merits: dict[Card, float]) -> dict[Card, float]:
    view, usual = known.view, max(merits, key=merits.__getitem__)
    safe = None
    if known.partner_is_winning:
        card = winning(view.trick, known.trump).card
        safe = card if Odds(known).stands(card, view.trick[0].card[1]) > 0.9 else None
    return {
        card: merit / 1000
        + _FOR_THE_USUAL_CARD * (card == usual)
        + _FOR_PARTNER * (not view.trick and card[1] == known.signal)
        - _FOR_PARTNER * (safe is not None and beats(card, safe, known.trump))
        - _NOT_TO_DRAW_PARTNERS_TRUMPS * known.wastes_trumps(card)
        for card, merit in merits.items()
    }


def _stand_ins(known: Knowledge, position: Integers) -> dict[Card, Card]:
    """For each legal card, the lowest of its equals."""
    numbers, options = NUMBERS[str(known.trump)], choices(position)
    stand_ins, lowest = {}, ""
    for card in sorted(following(known.hand, known.view.trick), key=numbers.__getitem__):
        lowest = card if options >> numbers[card] & 1 else lowest
        stand_ins[card] = lowest
    return stand_ins
