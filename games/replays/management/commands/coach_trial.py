from argparse import ArgumentParser
from statistics import fmean, median
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from games import engine
from games.bots.cache import keep_in
from games.bots.contrasting import contrast
from games.replays.marks import Mark, accuracy, mark_for
from games.replays.trial import run_trial, seeded_mistakes


class Command(BaseCommand):
    help = "Has the coach review seeded matches between the three levels of bot."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--matches", type=int, default=12)
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument(
            "--mistakes", type=int, default=0, help="instead, count the reasons for so many"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if options["matches"] < 1:
            raise CommandError("--matches must be at least 1.")
        keep_in(settings.DATA_DIR / "cache")
        if (number := options["mistakes"]) > 0:
            explained = sum(
                bool(contrast(engine.view(state, played.seat), played, better))
                for state, played, better in seeded_mistakes(number, options["seed"])
            )
            self.stdout.write(f"{explained} of {number} mistakes get a reason from the position.")
            return
        trial = run_trial(options["matches"], options["seed"])
        self.stdout.write(f"level     choices  accuracy  mean loss  {'  '.join(Mark)}")
        for level, losses in trial.losses.items():
            marks = [mark_for(loss) for loss in losses]
            counts = "  ".join(f"{marks.count(mark):{len(mark)}}" for mark in Mark)
            self.stdout.write(
                f"{level:8}  {len(losses):7}  {accuracy(losses):7}%  {fmean(losses):9.3f}  {counts}"
            )
        self.stdout.write(
            f"CPU a match: median {median(trial.seconds):.1f} s, most {max(trial.seconds):.1f} s"
        )
