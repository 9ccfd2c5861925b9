"""Runs ORM code off the event loop, on threads that sockets do not share with page views."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread, local
from typing import Any, TypeVar, TypeVarTuple

from django.db import DEFAULT_DB_ALIAS, connection, connections

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")
Job = asyncio.Future[Any]

PATIENCE = 4
"""Having worked for a time, other work waits at most this many times as long for moves to clear.

All threads share one interpreter, so a match's ending, done in one go, would hold up every table.
With a limit, the rest still gets its share of a server whose moves never clear.
"""
LONGEST_WAIT = 0.2

_this_thread = local()


def _patience(worked: float) -> float:
    return min(worked * PATIENCE, LONGEST_WAIT)


def tell_the_loop(loop: asyncio.AbstractEventLoop, call: Callable[[], None]) -> None:
    """Have `loop` make a call. From a move it goes with the result, which wakes the loop once."""
    if (held := getattr(_this_thread, "held", None)) is None:
        loop.call_soon_threadsafe(call)
    else:
        held.append(call)


class DatabaseThreads:
    """A queue of ORM calls, and the threads that work through it.

    A `ThreadPoolExecutor`, whose result and news each wake the loop, makes a move 7% dearer.
    """

    def __init__(
        self, name: str, threads: int, gives_way_to: "DatabaseThreads | None" = None
    ) -> None:
        self._unstarted = [
            Thread(target=self._work, name=f"{name}_{n}", daemon=True) for n in range(threads)
        ]
        self._queue: SimpleQueue[tuple[Job, Callable[[], Any]]] = SimpleQueue()
        self._senior = gives_way_to
        self._jobs: set[Job] = set()
        self._clear = Event()
        self._clear.set()
        self._last_took = 0.0

    def __call__(
        self, function: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> "asyncio.Future[Result]":
        while self._unstarted:
            self._unstarted.pop().start()
        job = asyncio.get_running_loop().create_future()
        self._jobs.add(job)
        self._clear.clear()
        self._queue.put((job, partial(function, *arguments)))
        return job

    def _work(self) -> None:
        database = connections[DEFAULT_DB_ALIAS]
        while True:
            self._do(*self._queue.get(), tidy=database.close_if_unusable_or_obsolete)

    def _do(self, job: Job, call: Callable[[], Any], tidy: Callable[[], None]) -> None:
        news: list[Callable[[], None]] = []
        if self._senior:
            self._senior._clear.wait(_patience(self._last_took))
        else:
            _this_thread.held = news
        began = time.perf_counter()
        try:
            try:
                settle = partial(job.set_result, None if job.cancelled() else call())
            finally:
                tidy()
        except StopIteration as error:  # which a future refuses to hold
            settle = partial(job.set_exception, RuntimeError(error))
        except BaseException as error:
            settle = partial(job.set_exception, error)
        self._last_took = time.perf_counter() - began
        with suppress(RuntimeError):  # the loop has closed
            job.get_loop().call_soon_threadsafe(self._finish, job, news, settle)

    def _finish(self, job: Job, news: list[Callable[[], None]], settle: Callable[[], None]) -> None:
        self._jobs.discard(job)
        if not self._jobs:
            self._clear.set()
        for post in news:
            post()
        if not job.cancelled():
            settle()

    async def let_through(self, worked: float) -> None:
        """Wait a little for this queue to empty, between the steps of long work on the loop."""
        # A move takes a turn of the loop to be read, and another to reach its thread.
        for _ in range(3):
            await asyncio.sleep(0)
        with suppress(TimeoutError):
            async with asyncio.timeout(_patience(worked)):
                while waited := [job for job in self._jobs if not job.done()]:
                    await asyncio.wait(waited)


# SQLite has one writer at a time.
_THREADS = 1 if connection.vendor == "sqlite" else 3

# Neither a move nor the renewal of leases may queue behind a crowd of reconnecting sockets.
as_a_move = DatabaseThreads("moves", _THREADS)
as_the_poller = DatabaseThreads("poller", 1)
in_background = DatabaseThreads("jobs", 1, gives_way_to=as_a_move)
in_database = DatabaseThreads("database", _THREADS, gives_way_to=as_a_move)
