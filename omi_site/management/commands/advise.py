from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from games.bots import Level, cache
from games.bots.advising import advise
from games.bots.lines import converse


class Command(BaseCommand):
    help = "Reads what a seat knows, a line of JSON each time, and answers with a bot's action."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--level", choices=[level.value for level in Level], default="expert")
        parser.add_argument("--seed", type=int, default=0)

    def handle(self, *args: Any, **options: Any) -> None:
        cache.keep_in(settings.DATA_DIR / "cache")
        converse(partial(advise, level=Level(options["level"]), seed=options["seed"]))
