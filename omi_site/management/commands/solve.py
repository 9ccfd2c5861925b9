from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from games.bots import cache
from games.bots.lines import converse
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

        converse(lambda fields: solve(*read_position(fields)))
