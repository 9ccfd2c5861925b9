"""The one scheduler: work that every worker does now and then, and at once when it is woken.

An app declares its own in a `jobs` module, with `@job`. `broadcast.wake(name)` wakes one.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from games.live.tasks import report

Work = Callable[[], Awaitable[None]]


@dataclass(frozen=True)
class Job:
    name: str
    run: Work
    every: float  # seconds; a lost wake-up delays the job by no more
    first_after: float

    async def keep_running(self, woken: asyncio.Event) -> None:
        await asyncio.sleep(self.first_after)
        while True:
            woken.clear()
            try:
                await self.run()
            except Exception as error:
                report(f"running the {self.name} job", error)
            with suppress(TimeoutError):
                async with asyncio.timeout(self.every):
                    await woken.wait()


JOBS: dict[str, Job] = {}


def job(name: str, *, every: float, first_after: float = 0) -> Callable[[Work], Work]:
    """Schedule a coroutine function. It must be safe when several workers call it together."""

    def register(run: Work) -> Work:
        JOBS[name] = Job(name, run, every, first_after)
        return run

    return register
