import asyncio
from threading import Event

from channels.db import database_sync_to_async as db

from games.live import poller
from games.live.jobs import JOBS
from games.play.commands import COMMANDS
from tests.cast import Party


async def test_a_socket_that_waits_for_the_database_is_told_that_its_line_is_alive(
    hub, tab, monkeypatch
):
    released = Event()
    monkeypatch.setitem(COMMANDS, "start", lambda call: released.wait(60))
    monkeypatch.setattr(poller, "REASSURED_EVERY", 0.01)
    party = await db(Party)(2)
    waiting, idle = [await tab(party, player) for player in party.players]
    hub.tasks.start("reassuring sockets", JOBS["reassure"].keep_running(asyncio.Event()))

    await waiting.socket.send_json_to({"verb": "start"})
    try:
        await waiting.until(lambda tab: "<!--busy-->" in tab.messages)
    finally:
        released.set()

    await waiting.flush()
    assert "<!--busy-->" not in (await idle.flush()).messages
    assert not hub.busy
