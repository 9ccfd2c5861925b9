"""Carries news between a worker's listeners and the channel layer.

A worker joins each group once, however many of its sockets are interested. Its own news reaches
it directly, so a table whose players share a worker does not notice Redis failing.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from channels.layers import channel_layers
from django.conf import settings

from games.broadcast import News
from games.live.database import tell_the_loop
from games.live.tasks import Tasks, report

logger = logging.getLogger(__name__)

Listener = Callable[[News, bool], Awaitable[None]]
"""Gets each piece of a group's news in order, and whether it came from this worker."""

_MOST_QUEUED = 2000
_PATIENCE = 3
_RETRY_AFTER = 1


class Bus:
    def __init__(self, name: str, tasks: Tasks) -> None:
        self._name, self._tasks = name, tasks
        self._layer = channel_layers["default"]
        self._loop = asyncio.get_running_loop()
        self._inbox: asyncio.Queue[tuple[News, bool]] = asyncio.Queue()
        self._outbox: asyncio.Queue[tuple[str, News]] = asyncio.Queue(_MOST_QUEUED)
        self._listeners: dict[str, Listener] = {}
        self._wants_changed = asyncio.Event()
        self._failing = False
        tasks.start("delivering news", self._keep_delivering())
        tasks.start("publishing news", self._keep_publishing())
        tasks.start("joining groups", self._keep_joined())

    def publish(self, group: str, news: News) -> None:
        """Send news to a group. Any thread may call this."""
        tell_the_loop(self._loop, partial(self._post, group, news))

    def join(self, group: str, listener: Listener) -> None:
        self._listeners[group] = listener
        self._wants_changed.set()

    def leave(self, group: str) -> None:
        self._listeners.pop(group, None)
        self._wants_changed.set()

    async def drain(self) -> None:
        """Return once the news that is waiting now has reached its listeners."""
        reached = asyncio.Event()
        self._inbox.put_nowait(({"reached": reached}, True))
        await reached.wait()

    def _post(self, group: str, news: News) -> None:
        self._inbox.put_nowait((news, True))
        if settings.REDIS_URL:  # without it there is no other worker to tell
            with suppress(asyncio.QueueFull):  # they will find it in the database
                self._outbox.put_nowait((group, {**news, "from": self._name}))

    async def _keep_delivering(self) -> None:
        while True:
            news, own = await self._inbox.get()
            if "reached" in news:
                news["reached"].set()
            try:
                if listener := self._listeners.get(news.get("group", "")):
                    await listener(news, own)
            except Exception as error:
                report("delivering news", error)

    async def _keep_publishing(self) -> None:
        while True:
            group, news = await self._outbox.get()
            if not await self._tried(self._layer.group_send(group, news)):
                while not self._outbox.empty():
                    self._outbox.get_nowait()

    async def _keep_joined(self) -> None:
        channel = await self._open_channel()
        self._tasks.start("receiving news", self._keep_receiving(channel))
        joined: set[str] = set()
        while True:
            await self._wants_changed.wait()
            self._wants_changed.clear()
            for group in self._listeners.keys() ^ joined:
                change = self._layer.group_discard if group in joined else self._layer.group_add
                if not await self._tried(change(group, channel)):
                    await asyncio.sleep(_RETRY_AFTER)
                    self._wants_changed.set()
                    break
                joined ^= {group}

    async def _open_channel(self) -> str:
        while True:
            try:
                return str(await self._layer.new_channel())
            except Exception as error:
                self._complain(error)
                await asyncio.sleep(_RETRY_AFTER)

    async def _keep_receiving(self, channel: str) -> None:
        while True:
            news = await self._layer.receive(channel)
            if news.get("from") != self._name:
                self._inbox.put_nowait((news, False))

    async def _tried(self, call: Awaitable[None]) -> bool:
        try:
            async with asyncio.timeout(_PATIENCE):
                await call
        except Exception as error:
            self._complain(error)
            return False
        self._failing = False
        return True

    def _complain(self, error: Exception) -> None:
        if not self._failing:
            logger.warning("The channel layer failed (%r). Play goes on by the database.", error)
        self._failing = True
