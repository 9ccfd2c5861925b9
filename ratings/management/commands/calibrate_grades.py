from argparse import ArgumentParser
from collections import Counter
from statistics import fmean, quantiles
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.engine import PRESETS
from ratings.grades import LETTERS, WORTH
from ratings.outcomes import Outcome
from ratings.trials.calibration import grades

PERCENTILES = (10, 30, 50, 60, 80, 95)


class Command(BaseCommand):
    help = "Play seeded matches between equal club bots, and print how their grades fall."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--matches", type=int, default=2000)
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--preset", choices=PRESETS, default="standard")

    def handle(self, *, matches: int, seed: int, preset: str, **_: Any) -> None:
        if matches < 1:
            raise CommandError("--matches must be at least 1.")
        graded = list(grades(PRESETS[preset], matches, seed))
        everyone = [grade for _outcome, grade in graded]
        write = self.stdout.write
        write(f"{matches:,} {preset} matches, seed {seed}: {len(graded):,} grades")
        letters = Counter(grade.letter for grade in everyone)
        for letter, fewest in LETTERS.items():
            write(f"{letter}  from {fewest:2} points  {letters[letter] / len(graded):6.1%}")
        for wanted, who in ((Outcome.WON, "Winners"), (Outcome.LOST, "Losers")):
            mean = fmean(grade.points for outcome, grade in graded if outcome is wanted)
            write(f"{who} average {mean:.1f} points")
        for index, (kind, worth) in enumerate(WORTH.items()):
            parts = [grade.parts[index] for grade in everyone]
            mean = fmean(part.points for part in parts if part.out_of)
            write(f"{kind} averages {mean:.1f} of {worth}")
        cuts = quantiles([grade.points for grade in everyone], n=100)
        write("Percentiles: " + ", ".join(f"{n}th {cuts[n - 1]:.0f}" for n in PERCENTILES))
