"""Background work that every worker runs now and then, and at once when it is woken."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from games.bots.pool import SearchPool
from games.live.tasks import report


@dataclass(frozen=True)
class Job:
    """`run` must be safe when several workers call it together."""

    name: str
    run: Callable[[SearchPool], Awaitable[None]]
    every: float  # seconds; a lost wake-up delays the job by no more

    async def keep_running(self, pool: SearchPool, woken: asyncio.Event) -> None:
        while True:
            woken.clear()
            try:
                await self.run(pool)
            except Exception as error:
                report(f"running the {self.name} job", error)
            with suppress(TimeoutError):
                async with asyncio.timeout(self.every):
                    await woken.wait()
