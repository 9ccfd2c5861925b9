"""Players made of real sockets, which know only what the server's fragments tell them."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.typing import Origin

from omi_site.bench.screen import GuestPage, Move
from omi_site.bench.servers import Site

RECONNECT_SECONDS = 0.5
PATIENCE_SECONDS = 60


class Guest:
    """One tab. Like a browser, it reconnects by itself."""

    def __init__(self, site: Site, path: str, cookie: str = "", *, deflate: bool = True) -> None:
        self.site, self.path, self.cookie, self.deflate = site, path, cookie, deflate
        self.screen = GuestPage()
        self.socket: ClientConnection | None = None
        self.close_codes: list[int | None] = []
        self.messages = self.characters = self.wire_bytes = 0
        self.listeners: list[Callable[[], object]] = []

    async def attend(self) -> None:
        while True:
            with suppress(OSError, WebSocketException):
                async with self._connect() as socket:
                    await self._read(socket)
            await asyncio.sleep(RECONNECT_SECONDS)

    async def send(self, verb: str, argument: str = "", prompt: str = "", **more: str) -> None:
        """Send a command. One sent while offline is lost, as a tap would be."""
        command = {"verb": verb, "argument": argument, "prompt": prompt or self.screen.prompt}
        if self.socket:
            with suppress(ConnectionClosed):
                await self.socket.send(json.dumps(command | more))

    def _connect(self, **options: Any) -> connect:
        guest = self

        class Metered(ClientConnection):
            def data_received(self, data: bytes) -> None:
                guest.wire_bytes += len(data)
                super().data_received(data)

        return connect(
            f"ws://127.0.0.1:{self.site.port}{self.path}",
            origin=Origin(self.site.url),
            additional_headers={"Cookie": self.cookie},
            compression="deflate" if self.deflate else None,
            create_connection=Metered,
            open_timeout=PATIENCE_SECONDS,
            close_timeout=1,
            ping_interval=None,
            proxy=None,
            **options,
        )

    async def _read(self, socket: ClientConnection) -> None:
        self.socket, self.screen = socket, GuestPage()
        self._tell()
        try:
            async for message in socket:
                self.messages += 1
                self.characters += len(message)
                self.screen.take(str(message))
                self._tell()
        finally:
            self.socket = None
            self.close_codes.append(socket.close_code)
            self._tell()

    def _tell(self) -> None:
        for listener in self.listeners:
            listener()


class Party:
    """The guests at one table."""

    def __init__(self, guests: Sequence[Guest], seed: int = 0) -> None:
        self.guests = guests
        self.rng = Random(seed)
        self._changed = asyncio.Event()
        for guest in guests:
            guest.listeners.append(self._changed.set)

    async def until(
        self, condition: Callable[[], object], seconds: float = PATIENCE_SECONDS
    ) -> None:
        async with asyncio.timeout(seconds):
            while not condition():
                self._changed.clear()
                await self._changed.wait()

    def seated(self) -> bool:
        return all(guest.socket and guest.screen.phase for guest in self.guests)

    def finished(self) -> bool:
        return all(guest.screen.phase == "finished" for guest in self.guests)

    def turn(self) -> tuple[Guest, Move] | None:
        """A guest who is up to date and may move, with a move."""
        newest = max(guest.screen.version for guest in self.guests)
        for guest in self.guests:
            if guest.socket and guest.screen.version == newest and (moves := guest.screen.moves()):
                return guest, self.rng.choice(moves)
        return None

    async def move(self, seconds: float = PATIENCE_SECONDS) -> float:
        """Make the next move, and return the time until every guest had seen it."""
        await self.until(lambda: self.turn() or self.finished(), seconds)
        if (turn := self.turn()) is None:
            return await self._rematch(seconds)
        mover, move = turn
        version, sent = mover.screen.version, time.perf_counter()
        await mover.send(*move)
        await self.until(lambda: all(g.screen.version > version for g in self.guests), seconds)
        return time.perf_counter() - sent

    async def _rematch(self, seconds: float) -> float:
        for guest in self.guests:
            await guest.send("rematch")
        await self.until(self.turn, seconds)
        return await self.move(seconds)


def seed(sites: Sequence[Site], count: int, **options: Any) -> list[Party]:
    """Tables made by `seeding.print_tables`, with each one's guests spread over `sites`."""
    call = f"from omi_site.bench import seeding; seeding.print_tables({count}, **{options!r})"
    return [
        Party(
            [
                Guest(sites[seat % len(sites)], f"/ws/t/{table['code']}/", cookie)
                for seat, cookie in enumerate(table["cookies"])
            ],
            seed=number,
        )
        for number, table in enumerate(json.loads(sites[0].shell(call)))
    ]


@asynccontextmanager
async def attending(parties: Sequence[Party]) -> AsyncIterator[None]:
    """Connect every guest, table by table, and keep them connected."""
    tasks = []
    try:
        for party in parties:
            tasks += [asyncio.create_task(guest.attend()) for guest in party.guests]
            await party.until(party.seated)
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
