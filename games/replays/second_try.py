"""A deal played on against bots, from a position of its replay. Nothing of it is stored.

The page carries the moves so far, each as its number among the choices. Until the player does
something new, the others do what they did at the time, so the same play gets the same result.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games import engine
from games.bots.knowledge import options
from games.engine import Action, Phase, Result, State, Verb, View
from games.replays.timeline import Timeline


def in_play(state: State) -> bool:
    """Whether somebody has a call, a card or an answer to give."""
    return any(options(engine.view(state, seat)) for seat in engine.awaited(state))


@dataclass(frozen=True)
class SecondTry:
    state: State
    seat: int
    original: State  # as the deal ended at the time
    moves: tuple[int, ...] = ()

    @classmethod
    def of(cls, timeline: Timeline, at: int, seat: int, prompt: str = "") -> "SecondTry | None":
        """Replay a prompt's moves as far as they make sense. None if there is nothing to play."""
        chapter = timeline.chapter_at(at)
        if chapter is None or not in_play(state := timeline.positions[at].state):
            return None
        tried = cls(state, seat, timeline.positions[chapter.last].state)
        for move in prompt.split("-"):
            numbered = {str(number): each for number, each in enumerate(tried.choices)}
            if move not in numbered:
                break
            tried = tried.after(numbered[move])
        return tried if seat in state.rules.seats else None

    @property
    def prompt(self) -> str:
        return "-".join(map(str, self.moves))

    @property
    def mover(self) -> int | None:
        """The seat to move; None once the deal is over. Seats asked together answer in turn."""
        if not in_play(self.state):
            return None
        awaited, repeat = engine.awaited(self.state), self._as_before
        return repeat.seat if repeat and repeat.seat in awaited else awaited[0]

    @property
    def choices(self) -> Sequence[Action]:
        return () if self.mover is None else options(engine.view(self.state, self.mover))

    @property
    def repeat(self) -> Action | None:
        """What the mover did at the time, if nothing has changed yet."""
        return self._as_before if self._as_before in self.choices else None

    @property
    def view(self) -> View:
        """The player's view, with neither revokes nor challenges on offer."""
        legal = tuple(self.choices) if self.mover == self.seat else ()
        return replace(engine.view(self.state, self.seat), legal=legal)

    @property
    def results(self) -> tuple[Result | None, Result | None]:
        """The deal's result in the match, and in this try."""
        number = self.state.deal.number
        then, now = (each.results[number:] for each in (self.original, self.state))
        return next(iter(then), None), next(iter(now), None)

    def after(self, action: Action) -> "SecondTry":
        state = engine.apply(self.state, action)
        if state.deal.phase is Phase.CHALLENGE:
            state = engine.apply(state, Action(None, Verb.SETTLE))
        return replace(self, state=state, moves=(*self.moves, self.choices.index(action)))

    @property
    def _as_before(self) -> Action | None:
        done, before = self.state.deal.actions, self.original.deal.actions
        return next(iter(before[len(done) :]), None) if before[: len(done)] == done else None
