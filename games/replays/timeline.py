"""An ended match, or one scored deal, as the positions that a replay steps through."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby, pairwise

from django.http import Http404

from games.engine import Action, Phase, State, Verb
from games.matches.game import Control, Game
from games.matches.models import Match
from games.replays.archive import FOR_A_PERSON, readable_log

_UNDEALT = (Phase.SHUFFLE, Phase.CUT)
_JUDGED = (Verb.TRUMP, Verb.BLIND, Verb.RESHUFFLE, Verb.HALF, Verb.PLAY, Verb.KAPOTHI)


@dataclass(frozen=True, slots=True)
class Frame:
    state: State
    controls: tuple[Control, ...]
    action: Action | None = None  # the one that led here; None for fresh cards and for a score
    by_bot: bool = False  # in a person's seat
    entry: int | None = None  # of the action, in the log


@dataclass(frozen=True, slots=True)
class Chapter:
    """One deal, thrown in or not."""

    first: int
    last: int
    number: int  # as the table counts: a thrown-in deal shares the number of the next
    tricks: tuple[int, ...]  # the position before each lead
    shuffled_by_bot: bool
    cut_by_bot: bool


@dataclass(frozen=True, slots=True)
class Decision:
    """A call, card or answer that the seat's own player or bot chose."""

    at: int  # the position that the player saw
    entry: int
    state: State
    action: Action


@dataclass(frozen=True, slots=True)
class Timeline:
    positions: tuple[Frame, ...]
    chapters: tuple[Chapter, ...]
    decisions: tuple[Decision, ...]
    deal: int | None = None  # when it holds that one alone

    @property
    def last(self) -> int:
        return len(self.positions) - 1

    def chapter_at(self, at: int) -> Chapter | None:
        return next((each for each in self.chapters if each.first <= at <= each.last), None)

    def choice_at(self, at: int) -> Action | None:
        """The call, card or answer that is about to be made."""
        action = self.positions[at + 1].action if at < self.last else None
        return action if action and action.verb in _JUDGED else None

    def find(self, deal: int, cards: int) -> int:
        """The first position of that deal with so many cards played, or else the start."""
        for at, position in enumerate(self.positions):
            now = position.state.deal
            if now.number == deal and sum(a.verb is Verb.PLAY for a in now.actions) == cards:
                return at
        return 0


def timeline_of(match: Match, deal: int | None = None) -> Timeline:
    """The timeline of a match or of one deal. Raises `Http404` for a deal not yet scored."""
    read = _timeline if match.ended_at or deal is not None else _timeline.__wrapped__
    return read(match, match.key, deal)


@lru_cache(maxsize=32)
def _timeline(match: Match, key: str, deal: int | None) -> Timeline:
    """Build a timeline, cached. `key` is here because a database can reuse a deleted id."""
    games = readable_log(match)
    if deal is not None:
        if deal >= len(games[-1].state.results):
            raise Http404
        games = [game for game in games if game.state.deal.number == deal]
    positions = [each for before, after in pairwise(games) for each in _positions(before, after)]
    if deal is None:
        _close(positions, games[-1])
    return Timeline(
        tuple(positions), tuple(_chapters(positions, games)), tuple(_decisions(positions)), deal
    )


def _close(positions: list[Frame], end: Game) -> None:
    """Add the position at which the match's outcome is told."""
    if end.state.deal.phase is Phase.FINISHED:
        positions.pop()
    shown = positions[-1].state if positions and end.state.deal.phase in _UNDEALT else end.state
    positions.append(Frame(shown, end.controls))


def _positions(before: Game, after: Game) -> Iterator[Frame]:
    step, was, state = after.last, before.state, after.state
    # A position for each gesture, or each answer to partner close, would show nothing new.
    if step is None or step.action is None or state.deal.phase in (*_UNDEALT, Phase.FINISHED):
        return
    if step.verb is Verb.CLOSE and state.deal.phase is Phase.CLOSE:
        return
    if was.deal.phase in _UNDEALT or step.seat is None:
        yield Frame(state, after.controls)
        return
    moved = Frame(state, after.controls, step.action, step.by in FOR_A_PERSON, step.number)
    if step.verb is Verb.PLAY and state.deal.phase is Phase.SCORED:
        # The last trick is seen before the score that covers it.
        yield replace(moved, state=replace(was, deal=replace(state.deal, phase=Phase.CHALLENGE)))
        yield Frame(state, after.controls)
    else:
        yield moved


def _chapters(positions: list[Frame], games: list[Game]) -> Iterator[Chapter]:
    helped = {
        (before.state.deal.number, before.state.deal.phase)
        for before, after in pairwise(games)
        if after.last and after.last.by in FOR_A_PERSON
    }
    for deal, run in groupby(range(len(positions)), lambda at: positions[at].state.deal.number):
        span = list(run)
        opening = positions[span[0]].state
        if opening.deal.phase in _UNDEALT:
            continue
        leads = [at - 1 for at in span if _is_a_lead(positions[at])]
        shuffled, cut = ((deal, phase) in helped for phase in _UNDEALT)
        yield Chapter(span[0], span[-1], opening.rounds + 1, tuple(leads), shuffled, cut)


def _is_a_lead(position: Frame) -> bool:
    action = position.action
    return action is not None and action.verb is Verb.PLAY and len(position.state.deal.trick) == 1


def _decisions(positions: list[Frame]) -> Iterator[Decision]:
    for at, (before, after) in enumerate(pairwise(positions)):
        chosen = after.action and after.action.verb in _JUDGED and not after.by_bot
        if chosen and after.action and after.entry is not None:
            yield Decision(at, after.entry, before.state, after.action)
