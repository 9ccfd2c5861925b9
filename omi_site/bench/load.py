"""Plays at a steady pace at many tables, and measures what that costs the server."""

import asyncio
import gc
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import psutil

from omi_site.bench.guests import PATIENCE_SECONDS, Guest, Party, seed
from omi_site.bench.servers import PrivateServer, Site

MEMORY_SAMPLES = 10
LOBBY_CHANGES = 7
LOST_AFTER_SECONDS = 10


class Audience(Party):
    """Sockets that only listen to the lobby, and a few hosts whose leaving they wait to see."""

    def __init__(self, site: Site, count: int) -> None:
        super().__init__([Guest(site, "/ws/lobby/") for _ in range(count)])
        self.hosts = seed([site], LOBBY_CHANGES, people=(0,), played=None, listed=True)

    def seated(self) -> bool:
        return all(guest.messages for guest in self.guests)

    async def time_changes(self, delays: list[float], seconds: float) -> None:
        for (host,) in (party.guests for party in self.hosts):
            await asyncio.sleep(seconds / (LOBBY_CHANGES + 1) - sum(delays[-1:]))
            link, sent = host.path.removeprefix("/ws"), time.perf_counter()
            assert link in self.guests[0].screen.regions["open-tables"]
            await host.send("leave")
            for guest in self.guests:
                await self._until_gone(link, guest)
            delays.append(time.perf_counter() - sent)

    async def _until_gone(self, link: str, guest: Guest) -> None:
        await self.until(lambda: link not in guest.screen.regions.get("open-tables", link))


class RelayParty(Party):
    def __init__(self, relay: Site, number: int) -> None:
        guests = [Guest(relay, f"/table{number}", deflate=False) for _ in range(4)]
        super().__init__(guests, seed=number)

    def seated(self) -> bool:
        return all(guest.socket for guest in self.guests)

    async def move(self, seconds: float = PATIENCE_SECONDS) -> float:
        heard, sent = self.guests[0].messages, time.perf_counter()
        await self.guests[heard % 4].send("play", "AS")
        await self.until(lambda: all(guest.messages > heard for guest in self.guests), seconds)
        return time.perf_counter() - sent


@dataclass
class LoadFigures:
    latencies: list[float] = field(default_factory=list)
    lost: int = 0
    memory: list[int] = field(default_factory=list)
    worker_seconds: float = 0
    other_seconds: float = 0
    wire_bytes: float = 0
    characters: float = 0
    reconnections: float = 0
    lobby_delays: list[float] = field(default_factory=list)

    @property
    def moves(self) -> int:
        return len(self.latencies)

    def latency(self, share: float) -> float:
        """The time within which `share` of the moves were seen. A lost move was never seen."""
        times = [*sorted(self.latencies), *[float("inf")] * self.lost]
        return times[min(len(times) - 1, int(share * len(times)))]


async def measure(
    site: Site,
    services: Sequence[PrivateServer],
    parties: Sequence[Party],
    *,
    seconds: float,
    interval: float,
    warm_up: float,
    audience: Audience | None = None,
) -> LoadFigures:
    workers = site.worker_processes()
    guests = [guest for party in parties for guest in party.guests]

    def counters() -> dict[str, float]:
        everything = [member for server in (site, *services) for member in server.family()]
        return {
            "worker_seconds": _cpu_seconds(workers),
            "other_seconds": _cpu_seconds([each for each in everything if each not in workers]),
            "wire_bytes": sum(guest.wire_bytes for guest in guests),
            "characters": sum(guest.characters for guest in guests),
            "reconnections": sum(len(guest.close_codes) for guest in guests),
        }

    async def play(figures: LoadFigures, length: float) -> None:
        async with asyncio.TaskGroup() as group:
            for party in parties:
                group.create_task(_keep_playing(party, figures, length, interval))
            for _ in range(MEMORY_SAMPLES):
                await asyncio.sleep(length / MEMORY_SAMPLES)
                figures.memory.append(max(worker.memory_info().rss for worker in workers))

    # This process's own collections would count as the server's delay.
    gc.collect()
    gc.freeze()
    await play(LoadFigures(), warm_up)
    figures, before = LoadFigures(), counters()
    changes = [audience.time_changes(figures.lobby_delays, seconds)] if audience else []
    await asyncio.gather(play(figures, seconds), *changes)
    for name, value in counters().items():
        setattr(figures, name, value - before[name])
    return figures


async def _keep_playing(
    party: Party, figures: LoadFigures, seconds: float, interval: float
) -> None:
    """Move once in each interval, at a random moment, as people would not keep in step."""
    began = time.monotonic()
    for number in range(round(seconds / interval)):
        await asyncio.sleep(began + (number + party.rng.random()) * interval - time.monotonic())
        if time.monotonic() > began + seconds + LOST_AFTER_SECONDS:
            figures.lost += 1
            continue
        try:
            figures.latencies.append(await party.move(LOST_AFTER_SECONDS))
        except TimeoutError:
            figures.lost += 1


def _cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    total = 0.0
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            times = process.cpu_times()
            total += times.user + times.system + times.children_user + times.children_system
    return total
