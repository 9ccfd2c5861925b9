"""What a closed socket, and a room that nobody watches, must not leave behind."""

import asyncio
import gc
import weakref

import pytest
from channels.db import database_sync_to_async as db

from games.tables.models import Presence
from tests.cast import Party
from tests.live.sockets import beat, room_of


@db
def started():
    return Party(connected=False).start()


async def test_a_move_that_lands_after_its_room_has_closed_arms_no_timer(hub, tab):
    party = await started()
    only = await tab(party, party.players[0])
    room = room_of(party)
    await only.close()
    await room.on_game(await db(party.step)())
    assert room.timer._handle is None


async def test_a_socket_killed_while_it_queues_to_depart_is_not_present_for_ever(
    hub, tab, monkeypatch
):
    async def killed(*call):
        raise asyncio.CancelledError

    party = await started()
    await tab(party, party.players[0])
    [socket] = hub.sockets
    hub.sockets.discard(socket)
    with monkeypatch.context() as patch:
        patch.setattr("games.play.sockets.in_database", killed)
        with pytest.raises(asyncio.CancelledError):
            await socket.exit()
    await beat()
    assert not await Presence.objects.aexists()


async def test_a_closed_room_is_freed_without_a_collection(hub, tab):
    party = await started()
    only = await tab(party, party.players[0])
    room = weakref.ref(room_of(party))
    gc.disable()
    try:
        await only.close()
        assert room() is None
    finally:
        gc.enable()
