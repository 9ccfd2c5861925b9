"""The background job that has each daily study ready before its day."""

from games.live.database import in_background
from games.live.hub import hub
from games.live.jobs import job
from games.studies import daily, mining, services


@job("studies", every=60)
async def mine_dailies() -> None:
    for day in await in_background(daily.days_to_mine):
        study = await hub.pool.background(mining.stored_daily, day)
        await in_background(services.store_daily, day, study)
