"""Reads a match back from its log. State is only a cache of it."""

from collections import OrderedDict
from collections.abc import Iterator
from functools import partial
from threading import Lock
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from games import engine
from games.bots import Level
from games.engine.copying import replace
from games.matches import pacing
from games.matches.game import Control, Game, advance
from games.matches.lineup import Unrated
from games.matches.models import Entry, Match
from games.matches.steps import COLUMNS, Pace, Step
from games.prepared import prepared

MOST_LIVE = 1000
MOST_ENDED = 24  # each is wanted only until it is rated, and its players have moved on

_live: OrderedDict[str, Game] = OrderedDict()
_ended: OrderedDict[str, Game] = OrderedDict()
_lock = Lock()


class BrokenLog(Exception):
    """The log does not replay. Only this match is affected."""


def opening(match: Match) -> Game:
    """The game before its first entry."""
    if not match.readable:
        raise BrokenLog(f"{match} was stored by a newer release.")
    levels = {place.number: place.level for place in match.participants.all()}
    game = Game(
        id=match.pk,
        key=match.key,
        state=engine.start(match.rules, match.deck.split(), match.dealer),
        controls=tuple(Control(Level(lvl) if lvl else None) for _, lvl in sorted(levels.items())),
        turn_clock=match.turn_clock,
        terms=match.terms,
        rated=match.unrated in ("", Unrated.TOO_SHORT, Unrated.ABORTED),
        since=match.started_at,
        due_at=None,
        pace=Pace(match.pace),
    )
    return replace(game, due_at=pacing.due_at(game))


def steps(match_id: int, first: int = 0) -> list[Step]:
    return [Step.from_row(*row) for row in _entries(match_id, first)]


@prepared
def _entries(match_id: int, first: int) -> QuerySet[Entry, tuple[Any, ...]]:
    entries = Entry.objects.filter(match_id=match_id, number__gte=first)
    return entries.order_by("number").values_list(*COLUMNS)


def replayed(match: Match) -> Iterator[Game]:
    """The opening, then the game after each entry, which is its `last`."""
    game = _opened(match)
    yield game
    yield from _onwards(game)


def load(match: Match) -> Game:
    """The game as it stands. Costs one query if this process has seen it before."""
    known = _known(match.key) if match.readable else None
    return caught_up(known or _opened(match))


def caught_up(game: Game) -> Game:
    game = [game, *_onwards(game)][-1]
    # What a transaction reads may yet be rolled back.
    transaction.on_commit(partial(remember, game))
    return game


def remember(game: Game) -> None:
    with _lock:
        known = _live.pop(game.key, None) or _ended.pop(game.key, game)
        latest = known if known.version > game.version else game
        games, most = (_ended, MOST_ENDED) if latest.ending else (_live, MOST_LIVE)
        games[game.key] = latest
        while len(games) > most:
            games.popitem(last=False)


def remembered(key: str, version: int) -> Game | None:
    known = _known(key)
    return known if known and known.version == version else None


def forget(game: Game) -> None:
    with _lock:
        _live.pop(game.key, None)
        _ended.pop(game.key, None)


def _known(key: str) -> Game | None:
    return _live.get(key) or _ended.get(key)


_UNREADABLE = (
    *(engine.Illegal, ValueError, LookupError, TypeError),
    *(AttributeError, AssertionError, ArithmeticError, NameError),
)
"""A damaged log, or a bug of ours. A database that fails is neither."""


def _opened(match: Match) -> Game:
    try:
        return opening(match)
    except _UNREADABLE as error:
        raise BrokenLog(f"{match} cannot be opened: {error!r}") from error


def _onwards(game: Game) -> Iterator[Game]:
    try:
        for step in steps(game.id, game.version):
            if step.number != game.version:
                raise ValueError("the entry is missing")
            game = advance(game, step)
            yield game
    except _UNREADABLE as error:
        raise BrokenLog(f"Match {game.key}, entry {game.version}: {error!r}") from error
