import sys
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from games.bots import cache
from games.bots.lines import answers
from games.bots.positions import read_position


class Command(BaseCommand):
    help = (
        "Reads four-player positions with every hand open, a line of JSON each, and answers with "
        "the further tricks that each legal card takes."
    )
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        cache.keep_in(settings.DATA_DIR / "cache")
        from games.bots.solver import solve

        for line in answers(sys.stdin.buffer, lambda fields: solve(*read_position(fields))):
            self.stdout.write(line)
            self.stdout.flush()
