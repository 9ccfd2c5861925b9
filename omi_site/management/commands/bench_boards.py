import asyncio
import time
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from omi_site.bench.evening import lone_players, play_alone
from omi_site.bench.guests import Party, attending
from omi_site.bench.servers import Site
from omi_site.management.commands.bench import between

THINKING = 0.5, 2.0  # seconds: a brisk player


class Command(BaseCommand):
    help = (
        "Measure how late bots answer at live tables, alone and beside a crowd on the daily "
        "boards, and time the boards' results. Your own data is not touched."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        for name, kind, default, meaning in (
            ("--players", between(1, 1000), 50, "people on the boards at once"),
            ("--tables", between(1, 1000), 10, "live tables, each with three experts"),
            ("--seconds", between(10, 120), 20, "of each of the two measurements"),
            ("--finishers", between(1, 10**6), 10_000, "on the results page"),
        ):
            parser.add_argument(name, type=kind, default=default, help=f"{meaning} ({default})")

    def handle(self, *, players: int, tables: int, seconds: int, finishers: int, **_: Any) -> None:
        with Site(caches=settings.DATA_DIR / "bench", OMI_PACE="1") as site:

            def run(call: str) -> str:
                return site.shell(f"from omi_site.bench import boards; boards.{call}")

            # Par is the first thing that the expert plays, so it is then compiled and warm.
            while site.shell("print(Scorecard.objects.exists())") != "True":
                time.sleep(1)
            parties = lone_players(site, tables, players)
            with asyncio.Runner() as runner:
                alone = runner.run(_play(parties[:tables], seconds))
                crowded = runner.run(_play(parties, seconds))
            site.stop()
            self.stdout.write(f"{'How late a bot moved':52}median       99%     worst   moves")
            for name, (since, until), on_boards in (
                (f"At {tables} live tables", alone, False),
                (f"The same, with {players} people on the boards", crowded, False),
                ("On the boards", crowded, True),
            ):
                self.stdout.write(run(f"print_lateness({name!r}, {since}, {until}, {on_boards=})"))
            self.stdout.write(run(f"print_page_times({finishers})"))


async def _play(parties: list[Party], seconds: int) -> tuple[float, float]:
    """Play, and return when the measuring began and ended."""
    async with attending(parties):
        playing = [asyncio.create_task(play_alone(party, THINKING)) for party in parties]
        await asyncio.sleep(2)  # for the moves that fell due while nobody was at the table
        since = time.time()
        done, _ = await asyncio.wait(playing, timeout=seconds)
        for failed in done:
            failed.result()
        for task in playing:
            task.cancel()
        return since, time.time()
