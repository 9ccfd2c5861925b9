import asyncio
import os
import socket
import subprocess
import sys
from random import Random

import psutil
import pytest

from games.bots import Level, choose, expert
from games.bots.pool import SearchFailed, SearchPool, samples_for
from games.engine import view
from tests.bots import jobs
from tests.bots.situations import seen
from tests.bots.test_table_manners import FIFTH_TRICK
from tests.engine.positions import LEVEL, called

CACHE = os.environ["NUMBA_CACHE_DIR"]
SIGHT = seen(3, "AS JS 8H", "S", FIFTH_TRICK)
CLUB, EXPERT = (choose(SIGHT, level, Random(1)) for level in (Level.CLUB, Level.EXPERT))


async def until(condition):
    async with asyncio.timeout(180):
        while not condition():  # noqa: ASYNC110 (other processes set no event)
            await asyncio.sleep(0.02)


@pytest.fixture(scope="module")
def pool():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        listening.set_inheritable(True)
        pool = SearchPool(CACHE, processes=1, patience=120)
        pool.start()
        asyncio.run(until(lambda: pool.ready))
    yield pool
    pids = pool.pids
    pool.close()
    assert not any(map(psutil.pid_exists, pids))


async def test_the_club_player_stands_in_until_the_pool_is_ready():
    pool = SearchPool(CACHE)
    assert CLUB != EXPERT
    assert await pool.choose(SIGHT, Level.EXPERT, 1) == CLUB
    assert await pool.hint(view(called(LEVEL), 1), 1) is None
    pool.close()
    with pytest.raises(SearchFailed):
        await pool.background(abs, -1)


async def test_a_ready_pool_answers_as_the_expert_does(pool):
    assert await pool.choose(SIGHT, Level.EXPERT, 1) == EXPERT
    assert await pool.choose(SIGHT, Level.CLUB, 1) == CLUB
    assert await pool.hint(SIGHT, 2) == expert.hint(SIGHT, Random(2))


async def test_a_crowd_of_full_searches_loses_no_depth_and_lets_a_live_bot_through(pool):
    crowd = [asyncio.create_task(pool.choose_in_full(SIGHT, 1)) for _ in range(40)]
    await asyncio.sleep(0)
    await pool.choose(SIGHT, Level.EXPERT, 1)
    assert sum(search.done() for search in crowd) <= 2
    assert await asyncio.gather(*crowd) == [EXPERT] * 40


def test_a_search_process_holds_no_socket(pool):
    assert psutil.Process(pool.pids[0]).net_connections() == []


async def test_the_club_player_stands_in_for_a_search_that_is_late(pool, monkeypatch):
    process = psutil.Process(pool.pids[0])
    monkeypatch.setattr(pool, "_patience", 0.01)
    process.suspend()
    try:
        assert [await pool.choose(SIGHT, Level.EXPERT, 1) for _ in range(3)] == [CLUB] * 3
        assert pool.queued == 0
    finally:
        process.resume()
    monkeypatch.undo()
    assert await pool.choose(SIGHT, Level.EXPERT, 1) == EXPERT


async def test_the_club_player_stands_in_for_a_dead_process_and_the_pool_recovers(pool):
    process = psutil.Process(pool.pids[0])
    process.suspend()
    choice = asyncio.create_task(pool.choose(SIGHT, Level.EXPERT, 1))
    await asyncio.sleep(0)
    await until(lambda: not pool.queued)
    process.kill()
    assert await choice == CLUB
    await until(lambda: pool.ready and process.pid not in pool.pids)
    assert await pool.choose(SIGHT, Level.EXPERT, 1) == EXPERT


async def test_a_background_job_runs_at_the_lowest_priority_and_raises_its_own_error(pool):
    with pytest.raises(ZeroDivisionError):
        await pool.background(divmod, 1, 0)
    assert await pool.background(jobs.surroundings) == (19, True)


async def test_a_background_job_does_not_hold_up_a_bot(pool, tmp_path):
    await pool.background(abs, -1)  # At the lowest priority, starting may take minutes.
    job = asyncio.create_task(pool.background(jobs.wait_for, tmp_path / "go"))
    await until((tmp_path / "go.begun").exists)
    assert await pool.choose(SIGHT, Level.EXPERT, 1) == EXPERT
    (tmp_path / "go").touch()
    await job


def test_a_busy_pool_samples_less():
    assert [samples_for(waiting) for waiting in (0, 1, 3, 25)] == [160, 80, 40, 16]


async def test_search_processes_die_with_a_server_that_is_killed():
    server = (
        "import time; from games.bots.pool import SearchPool\n"
        f"pool = SearchPool({CACHE!r}, processes=1); pool.start()\n"
        "while not pool.pids: time.sleep(0.01)\n"
        "print(*pool.pids, flush=True); time.sleep(180)"
    )
    parent = await asyncio.create_subprocess_exec(
        sys.executable, "-c", server, stdout=subprocess.PIPE
    )
    child = psutil.Process(int(await parent.stdout.readline()))
    parent.kill()
    await parent.wait()

    def gone():
        try:
            return child.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    await until(gone)
