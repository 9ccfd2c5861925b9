"""The background job that has each daily study ready before its day."""

from channels.db import database_sync_to_async

from games.bots.pool import SearchPool
from games.studies import daily, mining, services


async def mine_dailies(pool: SearchPool) -> None:
    for day in await database_sync_to_async(daily.days_to_mine, thread_sensitive=False)():
        study = await pool.background(mining.stored_daily, day)
        await database_sync_to_async(services.store_daily, thread_sensitive=False)(day, study)
