import asyncio
from threading import Event

import pytest

from games.live import database
from games.live.database import DatabaseThreads, tell_the_loop


async def test_a_lane_gives_way_to_its_senior_but_is_not_starved_by_it(monkeypatch):
    monkeypatch.setattr(database, "LONGEST_WAIT", 60)
    moves = DatabaseThreads("senior", 1)
    upkeep = DatabaseThreads("junior", 1, gives_way_to=moves)
    released, order = Event(), []
    move = moves(lambda: released.wait(60) and order.append("move"))

    await upkeep(order.append, "rested")
    upkeep._last_took = 15
    tired = upkeep(order.append, "tired")
    await asyncio.wait([tired], timeout=0.05)
    released.set()

    await asyncio.gather(move, tired)
    assert order == ["rested", "move", "tired"]


async def test_long_work_on_the_loop_lets_moves_through_but_does_not_wait_for_ever(monkeypatch):
    monkeypatch.setattr(database, "LONGEST_WAIT", 60)
    moves, released = DatabaseThreads("moves", 1), Event()
    move = moves(released.wait, 60)

    await moves.let_through(worked=0)
    assert not move.done()

    asyncio.get_running_loop().call_later(0.01, released.set)
    await moves.let_through(worked=15)
    assert move.done()


@pytest.mark.parametrize(("raised", "seen"), [(KeyError, KeyError), (StopIteration, RuntimeError)])
async def test_news_told_before_a_failure_arrives_before_it_and_the_thread_goes_on(raised, seen):
    moves, heard, loop = DatabaseThreads("moves", 1), [], asyncio.get_running_loop()

    def fail():
        tell_the_loop(loop, lambda: heard.append("stored"))
        raise raised

    with pytest.raises(seen):
        await moves(fail)
    assert heard == ["stored"]
    assert await moves(len, heard) == 1
    assert heard == ["stored"]


async def test_a_job_cancelled_under_way_still_tells_its_news_and_one_in_the_queue_never_runs():
    moves, heard, loop = DatabaseThreads("moves", 1), [], asyncio.get_running_loop()
    begun, released = asyncio.Event(), Event()

    def store():
        loop.call_soon_threadsafe(begun.set)
        released.wait(60)
        tell_the_loop(loop, lambda: heard.append("stored"))

    jobs = moves(store), moves(heard.append, "queued")
    await begun.wait()
    for job in jobs:
        job.cancel()
    released.set()

    await moves(heard.copy)
    assert heard == ["stored"]
