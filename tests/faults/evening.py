"""Play that carries on through a fault, and is audited afterwards."""

import asyncio
import json
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

from omi_site.bench.guests import PATIENCE_SECONDS, Party, attending

TAP_AGAIN_SECONDS = 1
MATCH_SECONDS = 300
VERSIONS_PER_REVISION = 100_000
LATE_IN_THE_MATCH = (0.85, 0.9)
A_DEAL_TO_GO = {"played": (1, 1), "less": 31}


@asynccontextmanager
async def evening(site, parties):
    """Seats `parties`. After the block they finish their matches, and the log is audited."""
    sightings = defaultdict(set)
    for party in parties:
        for guest in party.guests:
            guest.listeners.append(partial(_note, guest, sightings))
    async with attending(parties):
        yield
        await finish(parties)
    path = site.folder / "sightings.json"
    path.write_text(json.dumps({match: sorted(seen) for match, seen in sightings.items()}))
    script = Path(__file__).with_name("audit.py")
    site.shell(f"import runpy; runpy.run_path({str(script)!r})['audit']({str(path)!r})")


@asynccontextmanager
async def playing(parties, pause=0.0, until=Party.finished):
    """Play goes on at every table while the block runs."""
    tasks = [asyncio.create_task(_play_on(party, pause, until)) for party in parties]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        for task in tasks:
            with suppress(asyncio.CancelledError):
                await task


async def finish(parties):
    try:
        async with asyncio.timeout(MATCH_SECONDS):
            await asyncio.gather(*(_play_on(party) for party in parties))
    except TimeoutError:
        stuck = [[_describe(guest) for guest in p.guests] for p in parties if not p.finished()]
        raise AssertionError(f"These tables did not finish: {stuck}") from None


def at_the_last_trick(party):
    """Stopping here keeps a match alive for a fault, however long that is in coming."""
    return any(len(guest.screen.cards("hand")) == 1 for guest in party.guests if guest.socket)


async def eventually(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():  # noqa: ASYNC110 (other processes set no event)
            await asyncio.sleep(0.1)


async def moving_again(parties, until=Party.finished):
    """Waits until every table has seen a new version, or has played as far as it will."""
    versions = [max(guest.screen.version for guest in party.guests) for party in parties]
    for party, version in zip(parties, versions, strict=True):
        await party.until(partial(_past, party, version, until))


def _past(party, version, until):
    moved = all(guest.socket and guest.screen.version > version for guest in party.guests)
    return moved or (party.seated() and until(party))


async def _play_on(party, pause=0.0, until=Party.finished):
    while True:
        for guest in party.guests:
            if ("take_back", "") in guest.screen.controls():
                await guest.send("take_back")
        with suppress(TimeoutError):
            await party.until(lambda: party.turn() or until(party), TAP_AGAIN_SECONDS)
            if until(party):
                return
            await party.move(TAP_AGAIN_SECONDS)
        await asyncio.sleep(pause)


def _note(guest, sightings):
    screen = guest.screen
    if screen.phase == "play":
        version, seat = screen.version % VERSIONS_PER_REVISION, int(screen.marker["data-seat"])
        cards = tuple(screen.cards("hand")), tuple(screen.cards("played-"))
        sightings[screen.prompt.partition(".")[0]].add((version, seat, *cards))


def _describe(guest):
    screen = guest.screen
    return bool(guest.socket), screen.phase, screen.version, screen.moves(), screen.refusal
