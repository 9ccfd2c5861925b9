"""The background job that grades and rates."""

import asyncio

from games.live.database import in_background
from games.live.jobs import job
from ratings import services

REST = 0.02
"""Seconds between batches, in which a long recomputation leaves the database to the tables."""


@job("ratings", every=10)
async def rate_matches() -> None:
    batches = services.batches()

    def step() -> bool:
        return any(True for _ in batches)

    while await in_background(step):  # noqa: ASYNC110
        await asyncio.sleep(REST)
