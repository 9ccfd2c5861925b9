import asyncio
from argparse import ArgumentTypeError
from collections.abc import Callable
from contextlib import ExitStack
from statistics import median
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from omi_site.bench import load, playouts
from omi_site.bench.evening import Evening
from omi_site.bench.guests import Party, attending, seed
from omi_site.bench.servers import NotInstalled, Postgres, PrivateServer, Redis, Relay, Site
from omi_site.serving.addresses import allow_many_sockets

LONGEST_RELAY_SECONDS = 30


def between(least: float, most: float, kind: Callable[[str], float] = int) -> Any:
    def number(text: str) -> float:
        if not least <= kind(text) <= most:
            raise ArgumentTypeError(f"must be from {least} to {most}")
        return kind(text)

    return number


class Command(BaseCommand):
    help = (
        "Measure a private server, on loopback and with data of its own, under legal play over "
        "real sockets. A bare relay is measured in the same run, as the unit of cost."
    )
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        for name, kind, default, meaning in (
            ("--tables", between(1, 5000), 100, "tables of four"),
            ("--seconds", between(1, 86400), 20, "time measured; 600 is a soak"),
            ("--interval", between(0.05, 30, float), 2, "seconds between a table's moves"),
            ("--warm-up", between(0, 600), 10, "seconds of play before measuring"),
            ("--lobby", between(0, 1000), 0, "sockets that watch the lobby"),
            ("--stored", between(0, 10**6), 0, "finished matches in the database"),
            ("--workers", between(1, 64), 1, "more than one needs --postgres"),
        ):
            parser.add_argument(name, type=kind, default=default, help=f"{meaning} ({default})")
        parser.add_argument("--postgres", action="store_true", help="use PostgreSQL and Redis")
        parser.add_argument(
            "--evening", action="store_true", help="add bots, boards, chat, page views and reloads"
        )

    def handle(self, **options: Any) -> None:
        if options["workers"] > 1 and not options["postgres"]:
            raise CommandError("More than one worker needs --postgres.")
        if options["seconds"] < options["interval"]:
            raise CommandError("--seconds must be at least --interval.")
        self.options = options
        self.services: list[PrivateServer] = []
        allow_many_sockets()
        try:
            with ExitStack() as stack:
                variables = self._start_services(stack) if options["postgres"] else {}
                relay = self._measure_relay(variables)
                site = self._measure_site(variables)
        except NotInstalled as error:
            raise CommandError(error) from None
        except TimeoutError:
            raise CommandError("The server did not seat every player in time.") from None
        if not site.moves or not relay.worker_seconds:
            raise CommandError("Too few moves were made to measure anything.")
        self._report(site, relay)

    def _start_services(self, stack: ExitStack) -> dict[str, str]:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        self.services = [postgres, redis]
        return {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}

    def _measure_relay(self, variables: dict[str, Any]) -> load.LoadFigures:
        self._progress("Measuring the bare relay.")
        with Relay(**variables) as relay:
            parties = [load.RelayParty(relay, number) for number in range(self.options["tables"])]
            seconds = min(self.options["seconds"], LONGEST_RELAY_SECONDS)
            return asyncio.run(self._measure(relay, [*parties], seconds, warm_up=2))

    def _measure_site(self, variables: dict[str, Any]) -> load.LoadFigures:
        options = self.options
        self._progress("Seating the players.")
        with Site(options["workers"], caches=settings.DATA_DIR / "bench", **variables) as site:
            site.stop()
            parties = seed([site], options["tables"], stored=options["stored"])
            audience = load.Audience(site, options["lobby"]) if options["lobby"] else None
            evening = Evening(site, parties, options["interval"]) if options["evening"] else None
            site.start()
            workers = ", ".join(str(worker.pid) for worker in site.worker_processes())
            self._progress(f"Measuring the site (process {workers}).")
            seconds, warm_up = options["seconds"], options["warm_up"]
            try:
                return asyncio.run(
                    self._measure(site, parties, seconds, warm_up, audience, evening)
                )
            finally:
                for line in site.log().splitlines():
                    if " WARNING " in line or " ERROR " in line:
                        self.stderr.write(line)

    async def _measure(
        self,
        site: Site,
        parties: list[Party],
        seconds: int,
        warm_up: int,
        audience: load.Audience | None = None,
        evening: Evening | None = None,
    ) -> load.LoadFigures:
        others = [
            *([*audience.hosts, audience] if audience else []),
            *(evening.alone if evening else []),
        ]
        async with attending(others + parties), asyncio.TaskGroup() as group:
            tasks = [group.create_task(each) for each in evening.goings_on()] if evening else []
            figures = await load.measure(
                site,
                self.services,
                parties,
                seconds=seconds,
                interval=self.options["interval"],
                warm_up=warm_up,
                audience=audience,
            )
            for task in tasks:
                task.cancel()
        return figures

    def _progress(self, line: str) -> None:
        if self.options["verbosity"]:
            self.stderr.write(line, style_func=str)

    def _report(self, site: load.LoadFigures, relay: load.LoadFigures) -> None:
        options = self.options
        cost, unit = (1000 * run.worker_seconds / run.moves for run in (site, relay))
        actions, match_ms = playouts.replay_speed()
        rows = {
            "Set-up": "{}, {workers} worker(s), {lobby} in the lobby, {stored:,} stored".format(
                "PostgreSQL and Redis" if options["postgres"] else "SQLite", **options
            ),
            "Load": "{tables} tables{}, a move every {interval:g} s, for {seconds} s".format(
                " and an evening's other traffic" if options["evening"] else "", **options
            ),
            "Moves": f"{site.moves:,} seen, {site.lost} lost, {site.reconnections} reconnections",
            "Server CPU per move": f"{cost:.2f} ms, or {cost / unit:.1f} relays",
            "Bare relay CPU per move": f"{unit:.2f} ms",
            "Other CPU per move": f"{1000 * site.other_seconds / site.moves:.2f} ms"
            " (search processes, PostgreSQL, Redis)",
            "Seen by all four": _latencies(site),
            "Seen by all four, relay": _latencies(relay),
            "Worker memory, over the run": " ".join(f"{rss / 1e6:.0f}" for rss in site.memory)
            + " MB",
            "Sent per move and player": f"{site.wire_bytes / site.moves / 4:,.0f} bytes"
            f" ({site.characters / site.moves / 4:,.0f} before compression)",
            "Engine replay": f"{actions:,.0f} actions a second, {match_ms:.1f} ms a match",
        }
        if delays := site.lobby_delays:
            rows["A lobby change, seen by all"] = (
                f"median {median(delays):.2f} s, worst {max(delays):.2f} s"
            )
        for name, value in rows.items():
            self.stdout.write(f"{name:<29}{value}")


def _latencies(figures: load.LoadFigures) -> str:
    shares = {"median": 0.5, "99%": 0.99, "worst": 1}
    return ", ".join(f"{name} {1000 * figures.latency(at):.1f} ms" for name, at in shares.items())
