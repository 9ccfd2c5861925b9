"""The lobby is the same for everyone, so it crosses the channel layer as rendered fragments."""

import asyncio
from typing import Protocol

from django.conf import settings

from games import broadcast
from games.live.bus import Bus
from games.live.database import in_database
from games.live.regions import render
from games.live.tasks import report
from games.lobby import listing

Fragments = dict[str, dict[str, str]]
"""By language, then by element id."""

AT_MOST_EVERY = 1.0
MENDED_EVERY = 5.0
TOLD_TOGETHER = 10
BETWEEN_TELLINGS = 0.1
"""A crowd is told a few at a time, so that however large it grows, it holds up no table."""


class Reader(Protocol):
    async def show(self, fragments: Fragments) -> None: ...


class LobbyFeed:
    def __init__(self, bus: Bus) -> None:
        self.readers: set[Reader] = set()
        self.latest: Fragments | None = None
        self._bus = bus
        self._wanted = asyncio.Event()
        self._changed = asyncio.Event()

    def want(self) -> None:
        self._wanted.set()

    async def keep_drawing(self) -> None:
        while True:
            try:
                await self._draw_when_wanted()
            except Exception as error:
                report("drawing the lobby", error)
            round_of_telling = len(self.readers) / TOLD_TOGETHER * BETWEEN_TELLINGS
            await asyncio.sleep(max(AT_MOST_EVERY, round_of_telling))

    async def _draw_when_wanted(self) -> None:
        try:
            async with asyncio.timeout(MENDED_EVERY):
                await self._wanted.wait()
        except TimeoutError:
            self.adopt(await in_database(_drawn) if self.readers else None)
            return
        self._wanted.clear()
        if self.readers or settings.REDIS_URL:
            news = {"type": "fragments", "fragments": await in_database(_drawn)}
            self._bus.publish(broadcast.LOBBY, news)
        else:
            self.latest = None

    def adopt(self, fragments: Fragments | None) -> None:
        if fragments != self.latest:
            self.latest = fragments
            self._changed.set()

    async def keep_telling(self) -> None:
        while True:
            await self._changed.wait()
            self._changed.clear()
            for told, reader in enumerate(list(self.readers)):
                if told and told % TOLD_TOGETHER == 0:
                    await asyncio.sleep(BETWEEN_TELLINGS)
                try:
                    if self.latest:
                        await reader.show(self.latest)
                except Exception as error:
                    report("showing the lobby", error)


def _drawn() -> Fragments:
    regions = listing.regions()
    return {
        language: {region.id: render(region, language) for region in regions}
        for language, _name in settings.LANGUAGES
    }
