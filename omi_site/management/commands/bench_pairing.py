import asyncio
import json
import time
from argparse import ArgumentParser
from contextlib import closing
from http.client import HTTPConnection
from statistics import median
from typing import Any

from django.core.management import BaseCommand, CommandError

from omi_site.bench.guests import Party, attending, seed
from omi_site.bench.servers import Site

TOKEN = "a" * 32
BETWEEN_MOVES = 0.05


class Command(BaseCommand):
    help = (
        "Time the draws of a large Swiss on a private site, and the moves at a table while its "
        "server makes the last one. Your own data is not touched."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--pairs", type=int, default=256)

    def handle(self, *, pairs: int, **_: Any) -> None:
        if not 4 <= pairs <= 256:
            raise CommandError("It takes 4 to 256 pairs.")
        with Site() as site:
            fill = f"from omi_site.bench import pairing; pairing.print_swiss({pairs})"
            swiss = json.loads(site.shell(fill))
            self.stdout.write(f"Slowest of the earlier draws: {max(swiss['seconds']):.2f} s")
            asyncio.run(self._measure(site, swiss, *seed([site], 1, played=(0, 0))))

    async def _measure(self, site: Site, swiss: dict[str, Any], party: Party) -> None:
        async def move() -> float:
            await asyncio.sleep(BETWEEN_MOVES)
            return await party.move()

        async with attending([party]):
            before = [await move() for _ in range(20)]
            draw = asyncio.create_task(asyncio.to_thread(_start, site, swiss))
            during = [await move()]
            while not draw.done():
                during.append(await move())
        self.stdout.write(f"The last draw, by its request: {draw.result():.2f} s")
        for when, moves in (("before", before), ("during", during)):
            times = f"median {median(moves) * 1000:.0f} ms, slowest {max(moves) * 1000:.0f} ms"
            self.stdout.write(f"{len(moves)} moves {when} it: {times}")


def _start(site: Site, swiss: dict[str, Any]) -> float:
    headers = {"Cookie": f"{swiss['cookie']}; csrftoken={TOKEN}", "X-CSRFToken": TOKEN}
    began = time.perf_counter()
    with closing(HTTPConnection("127.0.0.1", site.port)) as connection:
        connection.request("POST", f"{swiss['url']}start/", headers=headers)
        if connection.getresponse().getheader("Location") != swiss["url"]:
            raise CommandError("The round was not started.")
    return time.perf_counter() - began
