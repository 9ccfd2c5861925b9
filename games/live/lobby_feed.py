"""The lobby is the same for everyone, so it crosses the channel layer as rendered fragments."""

import asyncio
from typing import Protocol

from django.conf import settings

from games import broadcast
from games.board.regions import render
from games.live import lobby
from games.live.courier import Courier
from games.live.database import in_database
from games.live.tasks import report

Fragments = dict[str, dict[str, str]]
"""By language, then by element id."""

AT_MOST_EVERY = 1.0
MENDED_EVERY = 5.0


class Reader(Protocol):
    async def show(self, fragments: Fragments) -> None: ...


class LobbyFeed:
    def __init__(self, courier: Courier) -> None:
        self.readers: set[Reader] = set()
        self.latest: Fragments | None = None
        self._courier = courier
        self._wanted = asyncio.Event()

    def want(self) -> None:
        self._wanted.set()

    async def keep_drawing(self) -> None:
        while True:
            try:
                await self._draw_when_wanted()
            except Exception as error:
                report("drawing the lobby", error)
            await asyncio.sleep(AT_MOST_EVERY)

    async def _draw_when_wanted(self) -> None:
        try:
            async with asyncio.timeout(MENDED_EVERY):
                await self._wanted.wait()
        except TimeoutError:
            await self.show(await in_database(_drawn) if self.readers else None)
            return
        self._wanted.clear()
        if self.readers or settings.REDIS_URL:
            news = {"type": "fragments", "fragments": await in_database(_drawn)}
            self._courier.publish(broadcast.LOBBY, news)
        else:
            self.latest = None

    async def show(self, fragments: Fragments | None) -> None:
        changed, self.latest = fragments != self.latest, fragments
        if changed and fragments:
            for reader in list(self.readers):
                await reader.show(fragments)


def _drawn() -> Fragments:
    regions = lobby.regions()
    return {
        language: {region.id: render(region, language) for region in regions}
        for language, _name in settings.LANGUAGES
    }
