"""The background tasks of a worker, which all end with it."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from django.db import InterfaceError, InternalError, OperationalError

logger = logging.getLogger(__name__)

# PostgreSQL raises InternalError when it is read-only, as it is during a failover.
DATABASE_TROUBLE = (OperationalError, InterfaceError, InternalError)


def report(doing: str, error: BaseException) -> None:
    """Log a failure: one line for an unreachable database, and a traceback for anything else."""
    if isinstance(error, DATABASE_TROUBLE):
        logger.warning("The database failed while %s: %s", doing, str(error).split("\n")[0])
    else:
        logger.error("Failed while %s.", doing, exc_info=error)


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, doing: str, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work, name=doing)
        self._running.add(task)
        task.add_done_callback(self._done)
        return task

    def _done(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            report(task.get_name(), error)

    async def cancel(self) -> None:
        # Again and again: a cancellation that lands as a call to Redis completes can be lost.
        while running := list(self._running):
            for task in running:
                task.cancel()
            await asyncio.wait(running, timeout=0.1)
