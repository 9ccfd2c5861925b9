"""The expert for the web server: it searches in other, low-priority processes.

Whenever those cannot answer in time, the club player does, so a table never waits on them.
"""

import asyncio
import logging
import os
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from games.bots import club, searcher
from games.bots.choosing import choose
from games.bots.explaining import Hint, explain
from games.bots.knowledge import options
from games.bots.levels import SAMPLES, Level
from games.bots.search_queue import SearchFailed, SearchQueue
from games.engine import Action, View

__all__ = ["SearchFailed", "SearchPool"]

log = logging.getLogger(__name__)
T = TypeVar("T")

# Each process takes about 150 MB.
_MOST_PROCESSES = 4
_FEWEST_SAMPLES = 16
# For each process. Behind so many, a job would not be done in time even with the fewest samples.
_LONGEST_QUEUE = 30


def samples_for(waiting: float) -> int:
    """How many deals to sample, with so many jobs waiting for each process."""
    return max(int(SAMPLES / (1 + waiting)), _FEWEST_SAMPLES)


class SearchPool:
    def __init__(
        self, cache_dir: Path | str, processes: int | None = None, patience: float = 2.0
    ) -> None:
        """`patience` is how many seconds a bot or a hint waits for its search."""
        self._processes = processes or min(max((os.cpu_count() or 1) - 1, 1), _MOST_PROCESSES)
        self._patience = patience
        self._live = SearchQueue(Path(cache_dir), niceness=10, job_limit=30, held=lambda: False)
        self._spare = SearchQueue(Path(cache_dir), niceness=19, job_limit=300, held=self._busy)
        self._full_searches = asyncio.Semaphore(self._processes)

    def start(self) -> None:
        """Start the processes without waiting. One compiles, and the others load its cache."""
        self._live.widen(1)
        self._live.widen(self._processes, after=self._live.tried)

    def close(self) -> None:
        self._spare.close()
        self._live.close()

    @property
    def ready(self) -> bool:
        return self._live.ready

    @property
    def queued(self) -> int:
        return self._live.queued + self._spare.queued

    @property
    def pids(self) -> list[int]:
        return self._live.pids + self._spare.pids

    async def choose(self, view: View, level: Level | str, seed: int) -> Action | None:
        if Level(level) is not Level.EXPERT:
            return choose(view, level, Random(seed))
        hint = await self.hint(view, seed)
        return hint.action if hint else None

    async def hint(self, view: View, seed: int) -> Hint | None:
        """The expert's hint, or the club player's if busy. None if there is nothing to decide."""
        offered = options(view)
        if not offered:
            return None
        waiting = self._live.queued / self._processes
        if len(offered) > 1 and self.ready and waiting < _LONGEST_QUEUE:
            try:
                job = self._live.submit(searcher.hint, view, seed, samples_for(waiting))
                found: Hint = await asyncio.wait_for(asyncio.wrap_future(job), self._patience)
                return found
            except (TimeoutError, SearchFailed):
                pass
            except Exception:
                log.exception("The expert failed, so the club player answers.")
        action = club.choose(view)
        return Hint(action, explain(view, action))

    async def choose_in_full(self, view: View, seed: int) -> Action:
        """The expert's choice at full depth, however long it must wait. May raise `SearchFailed`.

        Such searches queue here, and not in the `SearchQueue`: a live bot waits behind one at most.
        """
        self.start()
        async with self._full_searches:
            job = self._live.submit(searcher.hint, view, seed, SAMPLES)
            found: Hint = await asyncio.wrap_future(job)
        return found.action

    async def background(self, function: Callable[..., T], *arguments: Any) -> T:
        """Run a module-level function in a process that gives way to the live bots.

        Raises what the function raises, or `SearchFailed`.
        """
        self.start()
        self._spare.widen(1, after=self._live.tried)
        result: T = await asyncio.wrap_future(self._spare.submit(function, *arguments))
        return result

    def _busy(self) -> bool:
        return self._live.queued > 0
