"""A table's feed: its latest snapshot in this worker, advanced by each move without a query."""

from collections.abc import Collection, Sequence
from typing import Self

from django.db.models import OuterRef, Subquery

from games import broadcast
from games.broadcast import News
from games.live.database import as_the_poller
from games.live.feed import Feed
from games.live.hub import hub
from games.matches import history
from games.matches.game import Game, advance
from games.matches.models import Entry
from games.matches.steps import Event, Step
from games.play import snapshot
from games.play.snapshot import Snapshot
from games.play.timer import Timer
from games.tables.models import Table

RATING_SECONDS = 0.2
"""A result waits this long for its ratings, or it would be read and drawn twice."""


class Room(Feed[Snapshot]):
    def __init__(self, table_id: int) -> None:
        super().__init__(broadcast.table_group(table_id))
        self.table_id = table_id
        self.match_id: int | None = None
        self.timer = Timer(table_id, self.on_game)

    @property
    def game(self) -> Game | None:
        return self.shown.game if self.loaded else None

    def read(self) -> Snapshot:
        return snapshot.read(self.table_id)

    def adopt(self, fresh: Snapshot) -> None:
        known, game = self.game, fresh.game
        if known and game and known.id == game.id and known.version > game.version:
            fresh = fresh.with_game(known)
        self._follow(game.id if game else None)
        super().adopt(fresh)
        self.timer.latecomers = fresh.table.terms.public and bool(fresh.table.waiting)
        self.timer.arm(fresh.game)

    def close(self) -> None:
        super().close()
        self.sockets.clear()
        self.timer.arm(None)
        self._follow(None)

    async def hear(self, news: News, own: bool) -> None:
        self.timer.ours |= own
        self.refresh()

    async def _hear_step(self, news: News, own: bool) -> None:
        self.timer.ours = own
        game, number = self.game, news["step"][0]
        if game is None or number < game.version:
            return
        after = history.remembered(game.key, number + 1)
        step = (after and after.last) or Step.unpacked(news["step"])
        if step.verb is Event.END and game.rated:
            self.expect_more(RATING_SECONDS)
        # An event changes the table too, and the two must be shown together.
        if number > game.version or isinstance(step.verb, Event):
            self.refresh()
        else:
            await self.on_game(after or advance(game, step))

    async def on_game(self, game: Game) -> None:
        """Show a game that has only moved on by the engine's actions."""
        known = self.game if self.sockets else None  # a move may outlast its room
        if known and known.id == game.id and known.version < game.version:
            if game.ending:
                self.refresh()
            else:
                history.remember(game)
                self.adopt(self.shown.with_game(game))
                await self.draw()

    @classmethod
    async def mend(cls, feeds: Sequence[Self]) -> None:
        """Refresh the rooms that one query finds behind, and retry what failed to fire."""
        marks = await as_the_poller(_marks, [room.table_id for room in feeds])
        for room in feeds:
            if room.sockets:
                revision, last_entry = marks.get(room.table_id, (None, None))
                known = room.shown.table.revision if room.loaded else -1
                revised = revision is None or revision > known
                moved = room.game and last_entry is not None and last_entry >= room.game.version
                if revised or moved:
                    room.refresh()
                room.timer.arm_if_overdue(room.game)

    def _follow(self, match_id: int | None) -> None:
        if match_id == self.match_id:
            return
        if self.match_id is not None:
            hub.bus.leave(broadcast.match_group(self.match_id))
        if match_id is not None:
            hub.bus.join(broadcast.match_group(match_id), self._hear_step)
        self.match_id = match_id


def _marks(table_ids: Collection[int]) -> dict[int, tuple[int, int | None]]:
    """Each table's revision, and the number of its match's last entry."""
    last = Entry.objects.filter(match=OuterRef("match")).order_by("-number").values("number")[:1]
    marks = Table.objects.filter(pk__in=table_ids).values_list("pk", "revision", Subquery(last))
    return {table_id: (revision, number) for table_id, revision, number in marks}
