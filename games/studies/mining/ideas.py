"""Reads what an ending teaches from its solution, at the turns where another card fails."""

from collections.abc import Callable
from typing import NamedTuple

from games.engine import Card, Trick
from games.engine.cards import STRENGTH, of_suit
from games.studies.ending import PARTNER, PLAYER
from games.studies.mining.analysis import Analysis
from games.studies.mining.lines import LineOfPlay, PlayerTurn, refutation
from games.studies.study import Idea


class TurnInContext(NamedTuple):
    step: PlayerTurn
    trick: Trick
    later: list[Trick]
    refuted: list[list[Trick]]  # the tricks that follow each failing card

    @property
    def leads(self) -> bool:
        return not self.step.ending.trick

    def is_trump(self, card: Card) -> bool:
        return card[1] == self.step.ending.trump


def ideas_in(analysis: Analysis, line: LineOfPlay) -> list[Idea]:
    """The ideas that a line teaches, in the order in which they come up."""
    tricks = line.tricks
    found: list[Idea] = []
    for at, step in enumerate(line.steps):
        if step.failing:
            refuted = [refutation(analysis, step.ending, card).tricks for card in step.failing]
            moment = TurnInContext(step, tricks[at], tricks[at + 1 :], refuted)
            found += [idea for idea, shows in _SIGNS.items() if shows(moment)]
    return list(dict.fromkeys(found))


def _ours(trick: Trick) -> bool:
    return trick.winner in (PLAYER, PARTNER)


def _winner(trick: Trick) -> Card:
    return dict(trick.plays)[trick.winner]


def _ruffed(trick: Trick) -> bool:
    return _winner(trick)[1] != trick.plays[0].card[1]


def _draws_trumps(moment: TurnInContext) -> bool:
    """Whether a trump lead wins, and pulls an opponent's trump that would have ruffed."""
    drawn = {card for seat, card in moment.trick.plays if seat % 2 and moment.is_trump(card)}
    ruffs = {_winner(trick) for tricks in moment.refuted for trick in tricks if _ruffed(trick)}
    leads_trump = moment.leads and moment.is_trump(moment.step.card)
    return leads_trump and _ours(moment.trick) and bool(drawn & ruffs)


def _ruffs(moment: TurnInContext) -> bool:
    """Whether the player leads for partner to ruff, or ruffs where a discard fails."""
    if not _ruffed(moment.trick):
        return False
    if moment.leads:
        return moment.trick.winner == PARTNER
    return moment.trick.winner == PLAYER and not all(map(moment.is_trump, moment.step.failing))


def _unblocks(moment: TurnInContext) -> bool:
    """Whether a high card must go before a low one, for partner to win with one between.

    The low card would have won this trick as well: its only fault is to leave the suit blocked.
    """
    card = moment.step.card
    pairs = zip(moment.step.failing, moment.refuted, strict=True)
    winning_too = [other for other, tricks in pairs if _ours(tricks[0])]
    return not moment.is_trump(card) and any(
        STRENGTH[low] < STRENGTH[_winner(trick)] < STRENGTH[card]
        for low in of_suit(winning_too, card[1])
        for trick in moment.later
        if trick.winner == PARTNER and _winner(trick)[1] == card[1]
    )


def _discards(moment: TurnInContext) -> bool:
    """Whether the player cannot follow suit, and a discard from another suit fails."""
    card = moment.step.card
    if moment.is_trump(card) or card[1] == moment.trick.plays[0].card[1]:
        return False
    return any(other[1] != card[1] and not moment.is_trump(other) for other in moment.step.failing)


def _gives_up_the_lead(moment: TurnInContext) -> bool:
    """Whether the player leads to lose the trick, where a lead that wins it fails."""
    could_win = any(_ours(tricks[0]) for tricks in moment.refuted)
    return moment.leads and could_win and not _ours(moment.trick)


_SIGNS: dict[Idea, Callable[[TurnInContext], bool]] = {
    Idea.DRAWING_TRUMPS: _draws_trumps,
    Idea.RUFFING: _ruffs,
    Idea.UNBLOCKING: _unblocks,
    Idea.DISCARDING: _discards,
    Idea.GIVING_UP_THE_LEAD: _gives_up_the_lead,
}
