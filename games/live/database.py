"""Runs ORM code off the event loop, on threads that sockets do not share with page views."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import close_old_connections, connection

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Lane:
    def __init__(self, name: str, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads, name)

    def __call__(
        self, function: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> "asyncio.Future[Result]":
        def tidily() -> Result:
            try:
                return function(*arguments)
            finally:
                close_old_connections()

        return asyncio.get_running_loop().run_in_executor(self._threads, tidily)


# SQLite has one writer at a time, and a thread that finds it busy can only sleep and try again.
_THREADS = 1 if connection.vendor == "sqlite" else 3

in_database = Lane("database", _THREADS)
# Neither a move nor the renewal of leases may queue behind a crowd of reconnecting sockets.
as_a_move = Lane("moves", _THREADS)
as_the_pulse = Lane("pulse", 1)
