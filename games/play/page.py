"""One viewer's place at a table. The parts of the page are drawn from this alone."""

from dataclasses import dataclass
from datetime import datetime

from accounts.viewer import Viewer
from games.bots import Hint
from games.engine import View
from games.matches.game import Control
from games.matches.steps import Ending, Pause
from games.play.snapshot import Snapshot
from games.tables import motions
from games.tables.models import Motion, Status
from games.tables.state import TableState


@dataclass(frozen=True)
class MatchView:
    """A match as one viewer may know it. It holds a view, and never a state."""

    key: str
    version: int
    view: View
    controls: tuple[Control, ...]
    paused: Pause | None
    since: datetime  # when the present decision began
    ending: Ending | None
    winner: int | None
    last_deal_at: datetime | None


@dataclass(frozen=True)
class TablePage:
    snapshot: Snapshot
    viewer: Viewer
    origin: str  # the site's public address, with no slash at the end
    hint: Hint | None = None  # for the present prompt

    @property
    def table(self) -> TableState:
        return self.snapshot.table

    @property
    def seat(self) -> int | None:
        """The viewer's seat at the table."""
        return self.table.seat_of(self.viewer.id)

    @property
    def is_host(self) -> bool:
        return self.viewer.id is not None and self.viewer.id == self.table.host_id

    @property
    def may_watch(self) -> bool:
        """Whether the match and the chat may be shown."""
        table = self.table
        if self.seat is not None:
            return True
        return table.watchable and self.viewer.id not in table.removed

    def sight(self) -> MatchView | None:
        """The viewer's view of the match. None between matches, or if they may not watch."""
        game = self.snapshot.game
        if game is None or not self.may_watch:
            return None
        return MatchView(
            key=game.key,
            version=game.version,
            view=self.snapshot.view(self.table.playing_seat(self.viewer.id)),
            controls=game.controls,
            paused=game.paused,
            since=game.since,
            ending=game.ending,
            winner=game.winner,
            last_deal_at=game.terms.time_limit,
        )

    def open_motions(self) -> list[Motion]:
        """What the viewer could propose now."""
        game, table, seat = self.snapshot.game, self.table, self.seat
        if game is None or seat is None or table.vote or table.status is not Status.PLAYING:
            return []
        if game.controls[seat].left:
            return []
        return motions.open_motions(game, table.refused)

    def voters(self) -> set[int]:
        """The seats that have a say in the open vote."""
        game, vote = self.snapshot.game, self.table.vote
        if game is None or vote is None:
            return set()
        return motions.voters(game, vote.motion, vote.about, self.table.away)

    def unrates(self, motion: Motion) -> bool:
        game = self.snapshot.game
        return game is not None and motions.unrates(game, motion, self.table.away)
