import asyncio
import re
from random import Random

from omi_site.bench.guests import attending, seed
from omi_site.bench.servers import wait_until_dead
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

BOTS_PLACES = ("north", "west")  # seats 2 and 3, from seat 0


async def test_sockets_are_spread_over_the_workers_and_metrics_add_them_up(two_workers):
    parties = seed([two_workers], 8, played=(0, 0))

    def metric(name):
        text = Visit(two_workers).get("/metrics", Authorization="Bearer kaeta").text
        return float(re.search(rf"^{name} (\S+)", text, re.MULTILINE)[1])

    async with attending(parties):
        for party in parties:
            await party.move()
        await eventually(lambda: metric("omi_sockets") == 32)
        await eventually(lambda: metric("omi_move_seconds_count") == 8)
        assert metric("omi_tables") > 8  # A table counts once for each worker that serves it.
        # This site's searches never begin, so each worker's daily study is still waiting.
        await eventually(lambda: metric("omi_bot_queue") >= 2)


async def test_play_goes_on_when_one_worker_after_another_is_killed(two_workers):
    rng = Random(1)
    parties = seed([two_workers], 2, **A_DEAL_TO_GO)
    parties += seed([two_workers], 1, people=(0, 1), **A_DEAL_TO_GO)
    killed = two_workers.worker_processes()
    async with evening(two_workers, parties), playing(parties, 0.1, until=at_the_last_trick):
        for worker in killed:
            await asyncio.sleep(rng.uniform(0.2, 1))
            worker.kill()
            await moving_again(parties, until=at_the_last_trick)
        assert not all(party.finished() for party in parties)
    await eventually(lambda: len(set(two_workers.worker_processes()) - set(killed)) == 2)


async def test_play_goes_on_when_every_worker_is_killed_at_once(two_workers):
    parties = seed([two_workers], 2, **A_DEAL_TO_GO)
    async with evening(two_workers, parties), playing(parties, 0.02, until=at_the_last_trick):
        await asyncio.sleep(0.3)
        two_workers.kill()
        assert not any(party.finished() for party in parties)
        await asyncio.to_thread(two_workers.start)


async def test_nothing_is_lost_to_kills_at_random_moments_and_in_a_bots_turn(site):
    rng = Random(2)
    with_bots, *parties = seed([site], 2, people=(0, 1), played=LATE_IN_THE_MATCH)
    parties += [with_bots, *seed([site], 2, played=LATE_IN_THE_MATCH)]

    first, bots_turn = with_bots.guests[0], asyncio.Event()

    def note_a_bots_turn():
        """Of every message, since the turn may be over before the test next runs."""
        if first.screen.phase == "play" and first.screen.marker.get("data-turn") in BOTS_PLACES:
            bots_turn.set()

    async with evening(site, parties), playing(parties, pause=0.02):
        first.listeners.insert(0, note_a_bots_turn)
        await with_bots.until(bots_turn.is_set)
        for _ in range(3):
            site.kill()
            await asyncio.to_thread(site.start)
            await moving_again(parties)
            await asyncio.sleep(rng.uniform(0, 0.3))


async def test_matches_killed_around_their_last_card_finish_and_are_rated_once(site):
    parties = seed([site], 12, played=(1, 1))
    async with evening(site, parties):
        # The kill finds each table at another stage: unsent, unstored, unfinished, unrated.
        for number, party in enumerate(parties):
            await party.until(party.turn)
            guest, last_card = party.turn()
            await asyncio.sleep(0.08 / 2**number)
            await guest.send(*last_card)
        site.kill()
        await asyncio.to_thread(site.start)


async def test_sigterm_stops_cleanly_and_tells_browsers_to_reconnect(two_workers):
    [party] = seed([two_workers], 1, played=LATE_IN_THE_MATCH)
    async with evening(two_workers, [party]), playing([party], pause=0.02):
        await moving_again([party])
        await asyncio.to_thread(two_workers.stop)
        assert two_workers.process.returncode == 0
        assert "did not stop in time" not in two_workers.log()
        assert [guest.close_codes[0] for guest in party.guests] == [1012] * 4
        await asyncio.to_thread(two_workers.start)


async def test_workers_do_not_outlive_a_killed_supervisor(two_workers):
    [party] = seed([two_workers], 1, played=(1, 1))
    async with evening(two_workers, [party]):
        orphans = two_workers.worker_processes()
        two_workers.process.kill()
        await asyncio.to_thread(wait_until_dead, orphans)
        await asyncio.to_thread(two_workers.start)
