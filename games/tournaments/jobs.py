"""The background job that opens a round's tables and takes their results."""

import asyncio

from games.live.database import in_background
from games.live.jobs import job
from games.tournaments.services import refereeing
from games.tournaments.services.fixtures import JOB

REST = 0.02
"""Seconds between games, in which the tables have the database."""


@job(JOB, every=2)
async def referee() -> None:
    for tournament_id, fixture_id in await in_background(refereeing.due):
        await in_background(refereeing.see_to, tournament_id, fixture_id)
        await asyncio.sleep(REST)
