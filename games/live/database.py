"""Runs ORM code off the event loop, on threads that sockets do not share with page views."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Event
from typing import Any, TypeVar, TypeVarTuple

from django.db import close_old_connections, connection

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

PATIENCE = 4
"""Having worked for a time, other work waits at most this many times as long for moves to clear.

All threads share one interpreter, so a match's ending, done in one go, would hold up every table.
With a limit, the rest still gets its share of a server whose moves never clear.
"""
LONGEST_WAIT = 0.2


def _patience(worked: float) -> float:
    return min(worked * PATIENCE, LONGEST_WAIT)


class DatabaseThreads:
    """A queue of ORM calls, and the threads that work through it."""

    def __init__(
        self, name: str, threads: int, gives_way_to: "DatabaseThreads | None" = None
    ) -> None:
        self._threads = ThreadPoolExecutor(threads, name)
        self._senior = gives_way_to
        self._jobs: set[asyncio.Future[Any]] = set()
        self._clear = Event()
        self._clear.set()
        self._last_took = 0.0

    def __call__(
        self, function: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> "asyncio.Future[Result]":
        def tidily() -> Result:
            if self._senior:
                self._senior._clear.wait(_patience(self._last_took))
            began = time.perf_counter()
            try:
                return function(*arguments)
            finally:
                close_old_connections()
                self._last_took = time.perf_counter() - began

        job = asyncio.get_running_loop().run_in_executor(self._threads, tidily)
        self._jobs.add(job)
        self._clear.clear()
        job.add_done_callback(self._done)
        return job

    async def let_through(self, worked: float) -> None:
        """Wait a little for this queue to empty, between the steps of long work on the loop."""
        # A move takes a turn of the loop to be read, and another to reach its thread.
        for _ in range(3):
            await asyncio.sleep(0)
        with suppress(TimeoutError):
            async with asyncio.timeout(_patience(worked)):
                while self._jobs:
                    await asyncio.wait(self._jobs)

    def _done(self, job: "asyncio.Future[Any]") -> None:
        self._jobs.discard(job)
        if not self._jobs:
            self._clear.set()


# SQLite has one writer at a time.
_THREADS = 1 if connection.vendor == "sqlite" else 3

# Neither a move nor the renewal of leases may queue behind a crowd of reconnecting sockets.
as_a_move = DatabaseThreads("moves", _THREADS)
as_the_poller = DatabaseThreads("poller", 1)
in_background = DatabaseThreads("jobs", 1, gives_way_to=as_a_move)
in_database = DatabaseThreads("database", _THREADS, gives_way_to=as_a_move)
