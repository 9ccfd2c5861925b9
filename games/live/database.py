"""Runs ORM code off the event loop, on threads that sockets do not share with page views."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import close_old_connections, connection

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

# SQLite has one writer at a time, and a thread that finds it busy can only sleep and try again.
_threads = ThreadPoolExecutor(2 if connection.vendor == "sqlite" else 4, "database")
# The pulse renews leases, so it must never queue behind a crowd of reconnecting sockets.
_pulse_thread = ThreadPoolExecutor(1, "pulse")


def _tidily(function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    try:
        return function(*arguments)
    finally:
        close_old_connections()


def in_database(
    function: Callable[[*Arguments], Result], *arguments: *Arguments
) -> "asyncio.Future[Result]":
    loop = asyncio.get_running_loop()
    return loop.run_in_executor(_threads, lambda: _tidily(function, *arguments))


def ahead_of_the_queue(
    function: Callable[[*Arguments], Result], *arguments: *Arguments
) -> "asyncio.Future[Result]":
    loop = asyncio.get_running_loop()
    return loop.run_in_executor(_pulse_thread, lambda: _tidily(function, *arguments))
