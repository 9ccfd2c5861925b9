"""Fixtures for any test that opens a socket."""

import pytest

from games.live.hub import hub as the_hub
from tests.live.sockets import Tab, beat, client_of


@pytest.fixture
async def hub(transactional_db, clock, settings, monkeypatch):
    """A worker whose poller beats only when the test says, and whose bots wait to be due."""
    settings.OMI_PACE = 100
    # These go by real time, which a test must not depend on.
    monkeypatch.setattr("games.live.feed.REREAD_AFTER", 3600)
    monkeypatch.setattr("games.play.sockets.DOUBLE_TAP_SECONDS", 3600)
    monkeypatch.setattr("games.play.room.RATING_SECONDS", 0)
    the_hub.open()
    await beat()
    yield the_hub
    await the_hub.stop()


@pytest.fixture
async def tab(hub):
    """Opens a socket for a player (or None), at a party's table or at a path."""
    opened = []

    async def open_tab(where, player, *, client=None, language="en"):
        path = where if isinstance(where, str) else f"/ws/t/{where.code}/"
        tab = Tab(path, client or await client_of(player), language)
        opened.append(tab)
        assert (await tab.socket.connect(timeout=60))[0]
        return await tab.flush()

    yield open_tab
    for each in opened:
        await each.close()
