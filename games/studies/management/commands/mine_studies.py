import json
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from games.bots import cache


class Command(BaseCommand):
    help = "Mines and ranks the course. With the defaults it prints games/studies/course.jsonl."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--deals", type=int, default=20_000, help="how many to sift")

    def handle(self, seed: int, deals: int, **_: Any) -> None:
        cache.keep_in(settings.DATA_DIR / "cache")
        from games.studies.mining.miner import TooFewDeals, mine_course

        try:
            studies = mine_course(seed, deals)
        except TooFewDeals as lack:
            raise CommandError(f"{lack} Try more deals.") from lack
        for study in studies:
            self.stdout.write(json.dumps(study.to_json(), separators=(",", ":")))
