import json
from random import Random

import pytest
from channels.db import database_sync_to_async as db

from games.engine import Verb
from games.live import messages
from games.live.page_socket import TURNED_AWAY
from games.matches.refusal import Refused
from games.matches.steps import Event
from games.play.commands import COMMANDS
from games.tables.services.presence import MOST_SOCKETS
from tests.cast import Party

UNREADABLE = ["", "play", "{", "[]", "null", "7", '{"verb": 1}', '{"verb": ["x", 1]}', "[" * 4000]
NONSENSE = ["-1", "99 99", "9" * 3000, "٣", "²", "1.5", "AS AS", "<b>", "%s %(x)s", "\0", "\ud800"]
NONSENSE += [None, 3, True, {}, [[]], ["AS", None], "stand_in", "stand_in 7", "2 wizard"]
TAKE_NO_ARGUMENT = {"wait", "leave", "take_back", "rematch", "start", "restart", "new_match"}
TAKE_NO_ARGUMENT |= {"keep_waiting", "tap", "nudge"}


@pytest.fixture(autouse=True)
def _no_fault_is_logged(caplog):
    yield
    assert [each.message for each in caplog.get_records("call") if each.levelname == "ERROR"] == []


@pytest.mark.parametrize("started", [False, True])
async def test_malformed_commands_are_refused_and_change_nothing(tab, monkeypatch, started):
    monkeypatch.setattr(messages, "IN_A_BURST", 10_000)
    party = await db(Party)(2, connected=False)
    if started:
        await db(lambda: party.start().play_to_turn_of(0))()
    host = await tab(party, party.players[0])
    stored = db(lambda: (party.table, started and party.game))
    before, rng = await stored(), Random(1)
    verbs = [*Verb, *(COMMANDS.keys() - TAKE_NO_ARGUMENT), Event.END, Event.STAND_IN, "__class__"]
    attempts = [*UNREADABLE, b"\xff", json.dumps({"verb": "ping", "text": "x" * 5000})]
    for verb in sorted(verbs):
        for argument in rng.sample(NONSENSE, 7):
            attempts.append(
                json.dumps({"verb": verb, "argument": argument, "prompt": host.marked("prompt")})
            )
    for attempt in attempts:
        host.regions.pop("refusal", None)
        assert (await host.send_raw(attempt)).refusal, attempt
    assert await stored() == before


def test_a_burst_is_allowed_and_a_flood_is_not(monkeypatch):
    monkeypatch.setattr(messages.time, "monotonic", lambda: now)
    now = 0.0
    allowance = messages.RateLimit(messages.A_SECOND, messages.IN_A_BURST)
    for _ in range(messages.IN_A_BURST):
        allowance.spend()
    with pytest.raises(Refused, match="Slow down"):
        allowance.spend()
    now = 1.0
    for _ in range(messages.A_SECOND):
        allowance.spend()
    assert not allowance.flooded


async def test_a_flooding_socket_is_closed(tab, monkeypatch):
    monkeypatch.setattr(messages, "A_SECOND", 0)
    flood = await tab("/ws/lobby/", None)
    for _ in range(messages.IN_A_BURST + messages.MOST_IGNORED + 1):
        await flood.socket.send_to('{"verb": "ping"}')
    assert (await flood.until(lambda tab: tab.close_code)).close_code == TURNED_AWAY


async def test_a_player_has_only_so_many_sockets(tab):
    party = await db(Party)(1, connected=False)
    first = await tab(party, party.players[0])
    for _ in range(MOST_SOCKETS - 1):
        await tab("/ws/lobby/", None, client=first.client)
    extra = await tab(party, None, client=first.client)
    assert (extra.close_code, "too many tabs" in extra.refusal) == (TURNED_AWAY, True)
    assert (await first.flush()).close_code is None


async def test_hopping_between_seats_is_slowed_down(tab, monkeypatch):
    monkeypatch.setattr(messages, "CHANGES_A_SECOND", 0)
    monkeypatch.setattr(messages, "CHANGES_IN_A_BURST", 2)
    party = await db(Party)(1, connected=False)
    nimal = await tab(party, party.players[0])
    refusals = [(await nimal.send("sit", seat)).refusal for seat in "123"]
    assert refusals == ["", "", "Slow down a little."]
