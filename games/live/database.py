"""Runs ORM code off the event loop, on threads that sockets do not share with page views."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import TypeVar, TypeVarTuple

from django.db import close_old_connections, connection

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

LONGEST_WAIT = 0.1


class Lane:
    def __init__(self, name: str, threads: int, gives_way_to: "Lane | None" = None) -> None:
        self._threads = ThreadPoolExecutor(threads, name)
        self._senior = gives_way_to
        self._jobs: set[object] = set()
        self._clear = Event()
        self._clear.set()
        self._last_took = 0.0

    def __call__(
        self, function: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> "asyncio.Future[Result]":
        def tidily() -> Result:
            # All threads share one interpreter, so a run of jobs would leave moves to pile up.
            # Waiting no longer than it last worked, a lane still gets its share of a busy server.
            if self._senior:
                self._senior._clear.wait(min(self._last_took, LONGEST_WAIT))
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

    def _done(self, job: object) -> None:
        self._jobs.discard(job)
        if not self._jobs:
            self._clear.set()


# SQLite has one writer at a time.
_THREADS = 1 if connection.vendor == "sqlite" else 3

# Neither a move nor the renewal of leases may queue behind a crowd of reconnecting sockets.
as_a_move = Lane("moves", _THREADS)
as_the_pulse = Lane("pulse", 1)
in_database = Lane("database", _THREADS, gives_way_to=as_a_move)
