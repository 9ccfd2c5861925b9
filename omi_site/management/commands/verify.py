import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from games.records import MOST_BYTES, verify_file


class Command(BaseCommand):
    help = (
        "Replays match records through the engine. Prints a line of JSON for each file, "
        f"and exits 1 if any is not ok. The size limit is {MOST_BYTES // 2**20} MB a file."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", metavar="FILE", nargs="+", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        all_ok = True
        for path in options["files"]:
            line = verify_file(path)
            self.stdout.write(json.dumps(line))
            all_ok &= line["ok"]
        if not all_ok:
            sys.exit(1)
