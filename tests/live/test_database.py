import asyncio
from threading import Event

from games.live import database
from games.live.database import DatabaseThreads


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
