import time
from argparse import ArgumentParser
from contextlib import ExitStack
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from omi_site.bench import viewing
from omi_site.bench.servers import NotInstalled, Postgres, Site

SAMPLES = 10


class Command(BaseCommand):
    help = (
        "Ask a private site for many pages, five at a time, and show whether its descriptors, "
        "threads and memory stay flat. Your own data is not touched."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--views", type=int, default=20_000, help="default: %(default)s")
        parser.add_argument("--postgres", action="store_true", help="in place of SQLite")

    def handle(self, *, views: int, postgres: bool, **_: Any) -> None:
        if views < SAMPLES:
            raise CommandError(f"--views must be at least {SAMPLES}.")
        with ExitStack() as stack:
            variables: dict[str, Any] = {}
            try:
                if postgres:
                    variables["DATABASE_URL"] = stack.enter_context(Postgres()).new_database()
            except NotInstalled as error:
                raise CommandError(error) from None
            site = stack.enter_context(Site(caches=settings.DATA_DIR / "bench", **variables))
            self._measure(site, views // SAMPLES)

    def _measure(self, site: Site, batch: int) -> None:
        [worker], views = site.worker_processes(), viewing.mixed_views(site)
        self.stdout.write("  Views  Descriptors  Threads  Memory  Views a second  Answers")
        for sample in range(1, SAMPLES + 1):
            began = time.perf_counter()
            answers = viewing.view(site, views, batch)
            speed = batch / (time.perf_counter() - began)
            self.stdout.write(
                f"{sample * batch:7,}{worker.num_fds():13}{worker.num_threads():9}"
                f"{worker.memory_info().rss / 1e6:5.0f} MB{speed:16.0f}  {dict(answers)}"
            )
