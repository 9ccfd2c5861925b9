"""All that is stored about a table, read once for everybody who is looking at it."""

from dataclasses import dataclass

from django.utils.functional import cached_property

from games import engine
from games.board.marker import Marker
from games.chat import state as chat_state
from games.chat.state import ChatState
from games.engine.sight import View, from_seat
from games.matches import history, pacing
from games.matches.game import Game
from games.tables import state
from games.tables.models import Status
from games.tables.services.locking import tend
from games.tables.state import TableState
from ratings import reports

# The log starts again with each match, but the version on the page must only rise.
_ENTRIES_A_REVISION = 100_000


@dataclass(frozen=True)
class Snapshot:
    table: TableState
    game: Game | None  # the match in play, or the one whose result is on show
    report: reports.MatchReport
    chat: ChatState

    def with_game(self, game: Game) -> "Snapshot":
        return Snapshot(self.table, game, self.report, self.chat)

    def version(self, entries: int = 0) -> int:
        return self.table.revision * _ENTRIES_A_REVISION + entries

    def view(self, seat: int | None) -> View:
        assert self.game is not None
        return from_seat(self._public, self.game.state, seat)

    @cached_property
    def _public(self) -> View:
        assert self.game is not None
        return engine.view(self.game.state, None)

    @cached_property
    def marker(self) -> Marker:
        """What the markers of all who see the match in play have in common."""
        assert self.game is not None
        game, deal, allowed = self.game, self.game.state.deal, pacing.allowance(self.game)
        due = round(game.due_at.timestamp() * 1000) if allowed and game.due_at else None
        version = self.version(game.version)
        return Marker(
            deal.phase, version, prompt=game.prompt, deal=deal.number, due=due, allowed=allowed
        )


def read(table_id: int) -> Snapshot:
    """Read a table's snapshot, or raise `Table.DoesNotExist`."""
    try:
        snapshot = _read(table_id)
    except history.BrokenLog:
        tend(table_id)  # which holds the match
        return _read(table_id)
    ended_meanwhile = snapshot.game and snapshot.game.ending
    if ended_meanwhile and snapshot.table.status is Status.PLAYING:
        return _read(table_id)
    return snapshot


def _read(table_id: int) -> Snapshot:
    table, match = state.read(table_id)
    return Snapshot(
        table=table,
        chat=chat_state.read(table),
        game=history.load(match) if match else None,
        report=reports.read(match),
    )
