import asyncio
import re
import sqlite3
from contextlib import asynccontextmanager, closing

import psycopg
import pytest
from redis import Redis

from omi_site.bench.guests import seed
from tests.faults.evening import (
    A_DEAL_TO_GO,
    LATE_IN_THE_MATCH,
    at_the_last_trick,
    evening,
    eventually,
    moving_again,
    playing,
)
from tests.faults.visits import Visit
from tests.servers import running_site


def health(site):
    return Visit(site).get("/healthz").json()


async def test_play_goes_on_while_redis_is_stopped_for_ten_seconds(hosts, redis):
    parties = seed(hosts, 2, played=LATE_IN_THE_MATCH)
    async with evening(hosts[0], parties):
        redis.stop()
        try:
            assert health(hosts[0])["channel_layer"] == "failing"
            outage = asyncio.create_task(asyncio.sleep(10))
            while not outage.done():
                await asyncio.gather(*(party.move() for party in parties))
        finally:
            redis.start()
    await eventually(lambda: health(hosts[0])["ok"])
    with Redis.from_url(redis.url) as client:

        def listeners():
            channels = client.pubsub_channels("*__group__site")
            return [count for _, count in client.pubsub_numsub(*channels)]

        await eventually(lambda: listeners() == [2])


async def test_moves_that_the_channel_layer_drops_still_arrive(hosts, shared_services):
    with running_site(OMI_REDIS_PREFIX="never-heard", **shared_services) as deaf:
        [party] = seed([hosts[0], deaf], 1, played=(0.99, 0.99))
        async with evening(hosts[0], [party]):
            await party.move()
            await party.until(lambda: len({guest.screen.prompt for guest in party.guests}) == 1)


@asynccontextmanager
async def locked_sqlite(site):
    with closing(sqlite3.connect(site.folder / "omi.sqlite3", timeout=30)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


@asynccontextmanager
async def read_only_postgres(site):
    def ask(statement):
        with psycopg.connect(site.environment["DATABASE_URL"], autocommit=True) as database:
            answer = database.execute(statement)
            return answer.description and answer.fetchone()[0]

    async def set_read_only(value):
        ask(f"ALTER SYSTEM SET default_transaction_read_only = {value}")
        ask("SELECT pg_reload_conf()")
        # By the time that a new connection has it, the old ones have been told.
        await eventually(lambda: ask("SHOW default_transaction_read_only") == value)

    await set_read_only("on")
    try:
        yield
    finally:
        await set_read_only("off")


@pytest.mark.parametrize("refusing", [locked_sqlite, read_only_postgres])
async def test_a_player_whose_move_is_not_saved_is_told_and_can_try_again(refusing, site, hosts):
    site = hosts[0] if refusing is read_only_postgres else site
    [party] = seed([site], 1, played=(0.98, 0.98))
    async with evening(site, [party]):
        await party.until(party.turn)
        guest, move = party.turn()
        prompt = guest.screen.prompt
        await party.until(lambda: {each.screen.prompt for each in party.guests} == {prompt})
        async with refusing(site):
            await guest.send(*move)
            await party.until(lambda: guest.screen.refusal)
            assert "try again" in guest.screen.refusal
            assert {each.screen.prompt for each in party.guests} == {prompt}
        await guest.send(*move)
        await party.until(lambda: guest.screen.prompt != prompt and not guest.screen.refusal)


# After the others on `hosts`, whose next few queries may meet a dead connection.
async def test_play_goes_on_after_postgres_restarts(hosts, postgres):
    parties = seed(hosts, 3, **A_DEAL_TO_GO)
    async with evening(hosts[0], parties), playing(parties, 0.02, until=at_the_last_trick):
        await moving_again(parties, until=at_the_last_trick)
        await asyncio.to_thread(postgres.stop)
        try:
            assert (await asyncio.to_thread(health, hosts[0]))["database"] == "failing"
            assert not any(party.finished() for party in parties)
        finally:
            await asyncio.to_thread(postgres.start)


async def test_a_log_that_cannot_be_replayed_stops_only_its_own_match(site):
    broken, sound = seed([site], 2, played=LATE_IN_THE_MATCH)
    code = broken.guests[0].path.split("/")[-2]
    match_id = site.shell(f"print(Table.objects.get(code={code!r}).match_id)")
    site.stop()
    site.shell(f"Entry.objects.filter(match={match_id}, verb='play').update(argument='AS')")
    site.start()
    async with evening(site, [sound]):
        watching = [asyncio.create_task(guest.attend()) for guest in broken.guests]
        await eventually(lambda: "cannot be replayed" in site.log())
        for task in watching:
            task.cancel()
    assert site.shell(f"print(Match.objects.get(pk={match_id}, ended_at=None).held_at)") != "None"
    # The operator gets the cause, once. Any other traceback still fails the site's fixture.
    log, found = re.subn(
        r"(?s)Traceback.*?BrokenLog: Match \w+, entry \d+: Illegal", "", site.log()
    )
    assert found == 1
    (site.folder / "server.log").write_text(log)
