"""One daphne process, with the start and the graceful stop that daphne lacks."""

# Importing this installs Twisted's asyncio reactor, so it comes before all that uses Twisted.
from daphne.server import Server, twisted_loop  # isort: skip

import asyncio
import gc
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress

from twisted.internet import reactor

from omi_site.proxies import Application
from omi_site.serving.connections import BoundedRequests, BoundedSocket, accept_deflate

PING_SECONDS = 12
"""A silent socket is pinged after this long, and dropped after as long again."""
DRAIN_SECONDS = 5
COLLECTION_THRESHOLDS = 4000, 2, 200
"""Young objects are scanned in short pauses. A scan of everything stops all play, and is rare."""
THREAD_TURN_SECONDS = 0.0005
"""A database thread waits this long for a busy event loop after every query. At Python's default of
5 ms, one transaction would hold SQLite's write lock, and so every table, for tenths of a second."""


class WorkerServer(Server):
    def __init__(
        self,
        application: Application,
        lifespan: AbstractAsyncContextManager[None],
        listener: socket.socket,
        *,
        on_ready: Callable[[], None] = lambda: None,
        supervisor: int | None = None,
    ) -> None:
        super().__init__(
            application,
            endpoints=[listener],
            signal_handlers=False,
            http_timeout=120,
            websocket_timeout=-1,
            ping_interval=PING_SECONDS,
            ping_timeout=PING_SECONDS,
            websocket_handshake_timeout=20,
            ready_callable=self._begin,
            server_name="omi",
        )
        # daphne would listen at once, and only on IPv4. `_serve` listens when the site is ready.
        self.endpoints.clear()
        self._lifespan = lifespan
        self._listener = listener
        self._on_ready = on_ready
        self._supervisor = supervisor
        self._stopping = asyncio.Event()

    def run(self) -> None:
        super().run()
        self._life.result()

    def _begin(self) -> None:
        self.ws_factory.protocol = BoundedSocket
        self.ws_factory.setProtocolOptions(
            perMessageCompressionAccept=accept_deflate, failByDrop=False
        )
        for number in (signal.SIGINT, signal.SIGTERM):
            twisted_loop.add_signal_handler(number, self._stopping.set)
        self._life = twisted_loop.create_task(self._serve())
        self._life.add_done_callback(lambda _: self.stop())

    async def _serve(self) -> None:
        async with self._lifespan:
            # What start-up made lives for ever: scanning it would only lengthen the pauses.
            gc.collect()
            gc.freeze()
            gc.set_threshold(*COLLECTION_THRESHOLDS)
            sys.setswitchinterval(THREAD_TURN_SECONDS)
            self._listener.setblocking(False)
            port = reactor.adoptStreamPort(
                self._listener.fileno(), self._listener.family, BoundedRequests(self)
            )
            self._listener.close()
            self._on_ready()
            await self._until_stopped()
            port.stopListening()
            await self._drain()

    async def _until_stopped(self) -> None:
        # A worker whose supervisor was killed would otherwise hold the port for ever.
        while not self._stopping.is_set() and self._supervisor in (None, os.getppid()):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), 1)

    async def _drain(self) -> None:
        for connection in list(self.connections):
            if isinstance(connection, BoundedSocket):
                connection.close_for_restart()
        if running := self._applications():
            await asyncio.wait(running, timeout=DRAIN_SECONDS)

    def kill_all_applications(self) -> None:
        for application in self._applications():
            application.cancel()

    def _applications(self) -> list[asyncio.Task[None]]:
        tasks = (details.get("application_instance") for details in self.connections.values())
        return [task for task in tasks if task]
