import os
from argparse import ArgumentParser
from contextlib import suppress
from json import loads
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from games.bots import cache
from games.bots.arena.contestants import NAMES, ArenaFault
from games.bots.arena.duplicate import Matchup
from games.bots.arena.running import run
from games.engine import PRESETS, BadRules, Rules


class Command(BaseCommand):
    help = "Plays duplicate deals between two bots, and reports the first one's margin."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        who = f"{', '.join(NAMES)}, or run:COMMAND for a program that speaks like `omi advise`"
        parser.add_argument("first", help=who)
        parser.add_argument("second", help="likewise")
        parser.add_argument("--boards", type=int, default=200, help="default: 200")
        parser.add_argument("--seed", type=int, default=0, help="chooses the boards")
        parser.add_argument("--preset", choices=list(PRESETS), default="simple")
        parser.add_argument("--players", type=int, choices=[2, 3, 4], default=4)
        parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
        parser.add_argument(
            "--same-calls", action="store_true", help="call trumps for both, to compare card play"
        )
        parser.add_argument(
            "--same-play", action="store_true", help="play the cards for both, to compare calls"
        )
        parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="default: all cores")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["boards"] < 2 or options["jobs"] < 1:
            raise CommandError("--boards must be at least 2, and --jobs at least 1.")
        cache.keep_in(settings.DATA_DIR / "cache")
        chosen = {"preset": options["preset"], "players": options["players"]}
        try:
            rules = Rules.parse(chosen | dict(map(_option, options["option"])))
            names = options["first"], options["second"]
            contest = Matchup(
                names, rules, options["seed"], options["same_calls"], options["same_play"]
            )
            self.stdout.write(run(contest, options["boards"], options["jobs"]).summary())
        except (ArenaFault, BadRules) as fault:
            raise CommandError(fault) from None


def _option(written: str) -> tuple[str, object]:
    name, _, value = written.partition("=")
    with suppress(ValueError, RecursionError):
        return name, loads(value)
    return name, value
