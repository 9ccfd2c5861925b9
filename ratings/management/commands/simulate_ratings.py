from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from ratings.trials.farming import FARMS, WINS_A_DAY, everybody, harvests
from ratings.trials.league import League

MATCHES = (10, 30, 100, 300)
WINS = (0, 10, 100, 1000)
SMALLEST = 16


class Command(BaseCommand):
    help = "Rate a seeded league of players of known skill, then have one of them farm wins."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--size", type=int, default=240, help="How many are in the league.")
        parser.add_argument("--players", type=int, choices=(2, 3, 4), default=4, help="At a table.")
        parser.add_argument("--seed", type=int, default=1)

    def handle(self, *, size: int, players: int, seed: int, **_: Any) -> None:
        if size < SMALLEST:
            raise CommandError(f"--size must be at least {SMALLEST}.")
        league, write = League(size, players, seed), self.stdout.write
        write(f"A league of {size}, {players} to a table, seed {seed}")
        write("\nMatches each  Spearman's correlation with true skill  Lowest, median, highest")
        for done, matches in zip((0, *MATCHES), MATCHES, strict=False):
            league.play_rounds(matches - done)
            points = sorted(league.standings[person].board_points for person in league.skills)
            spread = f"{points[0]}, {points[size // 2]}, {points[-1]}"
            write(f"{matches:12}  {league.agreement():<38.2f}  {spread}")
        write(f"\nThe middle player's points (and place), winning {WINS_A_DAY} matches a day")
        write(f"{'Against':28}" + "".join(f"{f'{wins} wins':>13}" for wins in WINS))
        for name, farm in {**FARMS, "everybody (for comparison)": everybody}.items():
            found = harvests(league, farm, WINS[-1])
            cells = [f"{found[wins].points} ({found[wins].place})" for wins in WINS]
            write(f"{name:28}" + "".join(f"{cell:>13}" for cell in cells))
