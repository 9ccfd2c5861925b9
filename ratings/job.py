"""The background job that grades and rates."""

import asyncio

from channels.db import database_sync_to_async

from games.bots.pool import SearchPool
from ratings import services

REST = 0.02
"""Seconds between batches, in which a long recomputation leaves the database to the tables."""


async def rate_matches(pool: SearchPool) -> None:
    batches = services.batches()

    def step() -> bool:
        return any(True for _ in batches)

    while await database_sync_to_async(step, thread_sensitive=False)():  # noqa: ASYNC110
        await asyncio.sleep(REST)
