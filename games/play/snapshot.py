"""All that is stored about a table, read once for everybody who is looking at it."""

from dataclasses import dataclass

from games.chat import state as chat_state
from games.chat.state import ChatState
from games.engine.copying import replace
from games.matches import history
from games.matches.game import Game
from games.tables import state
from games.tables.models import Status
from games.tables.services.locking import tend
from games.tables.state import TableState
from ratings import reports


@dataclass(frozen=True)
class Snapshot:
    table: TableState
    game: Game | None  # the match in play, or the one whose result is on show
    report: reports.MatchReport
    chat: ChatState

    def with_game(self, game: Game) -> "Snapshot":
        return replace(self, game=game)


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
