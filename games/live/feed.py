"""What one live page shows: read once in a worker, and drawn by each socket for its viewer."""

import asyncio
import time
from collections.abc import Sequence
from typing import Generic, Self, TypeVar

from django.core.exceptions import ObjectDoesNotExist

from games.broadcast import News
from games.live.database import as_a_move, in_database
from games.live.hub import OpenSocket, hub
from games.live.tasks import report

Shown = TypeVar("Shown")

REREAD_AFTER = 5.0
_A_LONG_DRAWING = 0.003


class Feed(Generic[Shown]):
    """A page's data. Subclass with `read`, which `broadcast.changed(group)` runs in each worker."""

    shown: Shown
    rest = 0.0  # the least seconds between two readings
    fresh_for_each_socket = True  # or else one that opens is shown the last reading

    def __init__(self, group: str) -> None:
        self.group = group
        self.sockets: set[OpenSocket] = set()
        self.loaded = False
        self._read_at = -float("inf")
        self._turn = asyncio.Lock()
        self._next_reading: asyncio.Task[None] | None = None

    def read(self) -> Shown:
        """Query all that any viewer may need. `ObjectDoesNotExist` makes the pages reload."""
        raise NotImplementedError

    def add(self, socket: OpenSocket) -> Self:
        """Return the worker's one feed of this group, which now has `socket`."""
        feed: Self = hub.feeds.setdefault(self.group, self)
        feed.sockets.add(socket)
        hub.bus.join(feed.group, feed.hear)
        return feed

    def remove(self, socket: OpenSocket) -> None:
        self.sockets.discard(socket)
        if not self.sockets and hub.feeds.get(self.group) is self:
            self.close()

    def close(self) -> None:
        del hub.feeds[self.group]
        hub.bus.leave(self.group)

    async def hear(self, news: News, own: bool) -> None:
        self.refresh()

    @classmethod
    async def mend(cls, feeds: Sequence[Self]) -> None:
        """Catch up with any news that was lost. The poller calls this once a second."""
        for feed in feeds:
            if time.monotonic() - feed._read_at > REREAD_AFTER:
                feed.refresh()

    def refresh(self) -> asyncio.Task[None]:
        """Read again, and draw. Calls that come during a reading share the next one."""
        if self._next_reading is None:
            self._next_reading = hub.tasks.start(f"reading {self.group}", self._read_in_turn())
        return self._next_reading

    def expect_more(self, seconds: float) -> None:
        """Put off the next reading, so that it also takes in a change that is on its way."""
        self._read_at = time.monotonic() + seconds

    async def _read_in_turn(self) -> None:
        async with self._turn:
            await asyncio.sleep(max(0, self._read_at + self.rest - time.monotonic()))
            self._next_reading, self._read_at = None, time.monotonic()
            try:
                fresh = await in_database(self.read)
            except ObjectDoesNotExist:
                for socket in list(self.sockets):
                    await socket.reload()
                return
            if self.sockets:
                self.adopt(fresh)
                await self.draw(giving_way=True)

    def adopt(self, fresh: Shown) -> None:
        self.shown, self.loaded = fresh, True

    async def draw(self, *, giving_way: bool = False) -> None:
        began = time.perf_counter()
        for socket in list(self.sockets):
            try:
                await socket.draw()
            except Exception as error:  # one viewer's page must not hold up the others'
                report(f"drawing {self.group}", error)
            if giving_way and (took := time.perf_counter() - began) > _A_LONG_DRAWING:
                await as_a_move.let_through(took)
                began = time.perf_counter()
