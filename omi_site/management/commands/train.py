from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from games.bots import cache


class Command(BaseCommand):
    help = "Compute the expert's networks, or its table of calls (which uses the networks)."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("table", choices=["networks", "calls"])
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--effort", type=float, default=1, help="scales the deals played")
        parser.add_argument("--into", type=Path, help="a folder (default: games/bots/tables)")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["seed"] < 0 or not 0 < options["effort"] <= 25:
            raise CommandError("--seed cannot be negative, and --effort is above 0, up to 25.")
        if options["into"] and not options["into"].is_dir():
            raise CommandError(f"{options['into']} is not a folder.")
        cache.keep_in(settings.DATA_DIR / "cache")
        from games.bots import stored
        from games.bots.training import calls, networks

        train = networks.train if options["table"] == "networks" else calls.tabulate
        values = train(options["seed"], options["effort"])
        path = stored.save(options["table"], values, options["into"] or stored.FOLDER)
        self.stdout.write(f"Wrote {path}")
