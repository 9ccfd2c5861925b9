"""One go at a study: the player's cards so far, and the help that they have had."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from games.engine import Action, Card, Cards, State, Verb, apply, start_position
from games.studies.study import Branch, Study

VERSION = 1
HINTS = 2


class AttemptResult(NamedTuple):
    tricks: int
    hints: int
    undos: int
    restarts: int

    @property
    def merit(self) -> tuple[int, ...]:
        return self.tricks, -self.hints, -self.undos, -self.restarts


@dataclass(frozen=True)
class Attempt:
    """One go at a study. A step that cannot be taken returns the attempt as it was."""

    study: Study
    cards: Cards = ()
    hinted: tuple[Cards, ...] = ()  # `cards` as they stood at each hint
    undos: int = 0
    restarts: int = 0

    @property
    def options(self) -> dict[Card, Branch]:
        """The cards that may be played now: none after the last trick."""
        return self._turns()[-1]

    @property
    def line(self) -> Cards:
        """Every card played, by all four seats."""
        steps = zip(self._turns(), self.cards, strict=False)
        return tuple(each for turn, card in steps for each in (card, *turn[card].replies))

    @property
    def in_reach(self) -> bool:
        """Whether the target can still be made. Any card that costs a trick loses it."""
        steps = zip(self._turns(), self.cards, strict=False)
        return all(card in _best(turn) for turn, card in steps)

    @property
    def hints_left(self) -> int:
        return HINTS - len(self.hinted)

    @property
    def hint(self) -> Card | None:
        """The hint for this turn, if it has been paid for or there is no choice to pay for."""
        if self.options and self.in_reach and (self.cards in self.hinted or len(self.options) == 1):
            return min(_best(self.options), key=self.study.ending.cost)
        return None

    @property
    def result(self) -> AttemptResult | None:
        if self.options:
            return None
        tricks = self.state(len(self.line)).deal.taken[0]
        return AttemptResult(tricks, len(self.hinted), self.undos, self.restarts)

    def state(self, shown: int) -> State:
        """The engine's state after so many cards of the line."""
        state = start_position(*self.study.ending)
        for card in self.line[:shown]:
            state = apply(state, Action(state.deal.turn, Verb.PLAY, card))
        return state

    def play(self, card: Card) -> "Attempt":
        return replace(self, cards=(*self.cards, card)) if card in self.options else self

    def ask(self) -> "Attempt":
        if self.options and self.in_reach and self.hints_left and not self.hint:
            return replace(self, hinted=(*self.hinted, self.cards))
        return self

    def undo(self) -> "Attempt":
        return replace(self, cards=self.cards[:-1], undos=self.undos + 1) if self.cards else self

    def restart(self) -> "Attempt":
        return Attempt(self.study, restarts=self.restarts + 1) if self.begun else self

    @property
    def begun(self) -> bool:
        return bool(self.cards or self.hinted or self.undos)

    def to_json(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "cards": self.cards,
            "hinted": self.hinted,
            "undos": self.undos,
            "restarts": self.restarts,
        }

    @classmethod
    def from_json(cls, study: Study, stored: dict[str, Any]) -> "Attempt":
        if stored.get("version") != VERSION:  # none yet, or a newer release's
            return cls(study)
        hinted = tuple(map(tuple, stored["hinted"]))
        return cls(study, tuple(stored["cards"]), hinted, stored["undos"], stored["restarts"])

    def _turns(self) -> list[dict[Card, Branch]]:
        turns = [self.study.turns[0]]
        for card in self.cards:
            place = turns[-1][card].turn
            turns.append({} if place is None else self.study.turns[place])
        return turns


def _best(turn: dict[Card, Branch]) -> list[Card]:
    most = max(branch.tricks for branch in turn.values())
    return [card for card, branch in turn.items() if branch.tricks == most]
