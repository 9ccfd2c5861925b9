import asyncio
from contextlib import suppress

from games.live.tasks import Tasks


async def test_a_task_that_loses_its_first_cancellation_still_ends():
    async def stubborn():
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    tasks = Tasks()
    task = tasks.start("waiting", stubborn())
    await asyncio.sleep(0)
    stopping = asyncio.create_task(tasks.cancel())
    await asyncio.wait([stopping], timeout=10)
    assert task.cancelled()
