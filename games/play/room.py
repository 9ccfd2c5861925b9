"""A table as one worker serves it: the latest snapshot, and the sockets that show it."""

import asyncio
import time
from typing import TYPE_CHECKING, Protocol

from games import broadcast
from games.live.database import as_a_move, in_database
from games.live.tasks import report
from games.matches import history
from games.matches.game import Game, advance
from games.matches.steps import Event, Step
from games.play import snapshot
from games.play.snapshot import Snapshot
from games.play.timer import Timer
from games.tables.models import Table

if TYPE_CHECKING:
    from games.live.hub import Hub

_A_SLOW_DRAWING = 0.003


class Watcher(Protocol):
    async def draw(self) -> None: ...
    async def reload(self) -> None: ...


class Room:
    snapshot: Snapshot

    def __init__(self, hub: "Hub", table_id: int) -> None:
        self.hub, self.table_id = hub, table_id
        self.watchers: set[Watcher] = set()
        self.match_id: int | None = None
        self.timer = Timer(self)
        self._stale = False
        self._reading: asyncio.Task[None] | None = None

    @property
    def loaded(self) -> bool:
        return "snapshot" in self.__dict__

    @property
    def game(self) -> Game | None:
        return self.snapshot.game if self.loaded else None

    def refresh(self) -> asyncio.Task[None]:
        """Read the table again. Calls that come during a reading share the next one."""
        self._stale = True
        if self._reading is None or self._reading.done():
            self._reading = self.hub.tasks.start("reading a table", self._read_until_fresh())
        return self._reading

    async def _read_until_fresh(self) -> None:
        while self._stale:
            self._stale = False
            try:
                fresh = await in_database(snapshot.read, self.table_id)
            except Table.DoesNotExist:
                for watcher in list(self.watchers):
                    await watcher.reload()
                return
            if self.watchers:
                await self._adopt(fresh)

    async def _adopt(self, fresh: Snapshot) -> None:
        known, game = self.game, fresh.game
        if known and game and known.id == game.id and known.version > game.version:
            fresh = fresh.with_game(known)
        self._follow(game.id if game else None)
        self._take(fresh)
        for watcher in list(self.watchers):
            began = time.perf_counter()
            await _redraw(watcher)
            if (took := time.perf_counter() - began) > _A_SLOW_DRAWING:
                await as_a_move.let_through(took)

    async def on_step(self, step: Step) -> None:
        game = self.game
        if game is None or step.number < game.version:
            return
        # An event changes the table too, and the two must be shown together.
        if step.number > game.version or isinstance(step.verb, Event):
            self.refresh()
            return
        after = history.remembered(game.key, step.number + 1) or advance(game, step)
        await self.on_game(after)

    async def on_game(self, game: Game) -> None:
        """Show a game that has only moved on by the engine's actions."""
        known = self.game
        if known and known.id == game.id and known.version < game.version:
            if game.ending:
                self.refresh()
            else:
                history.remember(game)
                self._take(self.snapshot.with_game(game))
                for watcher in list(self.watchers):
                    await _redraw(watcher)

    def mend(self, revision: int | None, last_entry: int | None) -> None:
        """Catch up with what the database says, in case the channel layer lost something."""
        revised = not self.loaded or revision is None or revision > self.snapshot.table.revision
        moved = self.game and last_entry is not None and last_entry >= self.game.version
        if revised or moved:
            self.refresh()

    def _take(self, fresh: Snapshot) -> None:
        self.snapshot = fresh
        self.timer.arm()

    def _follow(self, match_id: int | None) -> None:
        if match_id == self.match_id:
            return
        if self.match_id is not None:
            del self.hub.rooms_by_match[self.match_id]
            self.hub.bus.leave(broadcast.match_group(self.match_id))
        if match_id is not None:
            self.hub.rooms_by_match[match_id] = self
            self.hub.bus.join(broadcast.match_group(match_id))
        self.match_id = match_id

    def close(self) -> None:
        self.timer.cancel()
        self._follow(None)


async def _redraw(watcher: Watcher) -> None:
    try:
        await watcher.draw()
    except Exception as error:  # one viewer's page must not hold up the others'
        report("drawing a table", error)
