from argparse import ArgumentParser
from contextlib import ExitStack
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.clubs.models import MOST_MEMBERS
from omi_site.bench.servers import Postgres, Site


class Command(BaseCommand):
    help = (
        "Time the leaderboard, a player's page and a replay step on a private site that has "
        "a long history. Your own data is not touched."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--matches", type=int, default=100_000)
        parser.add_argument("--players", type=int, default=20_000)
        parser.add_argument("--postgres", action="store_true", help="In place of SQLite.")
        parser.add_argument(
            "--club", action="store_true", help="Put them all in one club, and time its pages."
        )

    def handle(
        self, *, matches: int, players: int, postgres: bool, club: bool = False, **_: Any
    ) -> None:
        if matches < 1 or players < 4:
            raise CommandError("It takes at least one match and four players.")
        if club and players > MOST_MEMBERS:
            raise CommandError(f"A club has at most {MOST_MEMBERS} --players.")
        with ExitStack() as stack:
            variables: dict[str, Any] = {}
            if postgres:
                variables["DATABASE_URL"] = stack.enter_context(Postgres()).new_database()
            site = stack.enter_context(Site(**variables))
            # Stopped, or its own job would rate the matches while they are being stored.
            site.stop()
            self.stderr.write(f"Storing and rating {matches:,} matches. That takes some minutes.")
            fill, show = ("fill_club", "print_club_times") if club else ("fill", "print_times")
            prefix = "from omi_site.bench import browsing; browsing"
            site.shell(f"{prefix}.{fill}({matches}, {players})")
            self.stdout.write(site.shell(f"{prefix}.{show}()"))
