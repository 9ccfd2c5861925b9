import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from omi_site.environment import KEY_FILE, SQLITE_FILE


class Command(BaseCommand):
    help = "Copy the SQLite database and the secret key to a folder. The site may be running."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path, help="must be new or empty")

    def handle(self, folder: Path, **_: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL: back it up with pg_dump.")
        database = settings.DATA_DIR / SQLITE_FILE
        # Any command that was run without the site's settings leaves an empty database behind.
        if not (database.exists() and connection.introspection.table_names()):
            raise CommandError(f"There is no database in {settings.DATA_DIR}. Check OMI_DATA_DIR.")
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if any(folder.iterdir()):
                raise CommandError(f"{folder} is not empty. Name a new or empty folder.")
            # A folder that was already there may be open to others.
            (folder / SQLITE_FILE).touch(mode=0o600)
        except OSError as error:
            raise CommandError(f"Cannot write in {folder}: {error.strerror}.") from None
        try:
            with closing(sqlite3.connect(database)) as live:
                live.execute("VACUUM INTO ?", [str(folder / SQLITE_FILE)])
            if (settings.DATA_DIR / KEY_FILE).exists():
                shutil.copy(settings.DATA_DIR / KEY_FILE, folder)
        except (OSError, sqlite3.Error) as error:
            for name in (SQLITE_FILE, KEY_FILE):
                (folder / name).unlink(missing_ok=True)
            raise CommandError(f"No backup was made: {error}.") from None
        self.stdout.write(f"Saved in {folder}. To restore it, make it the data folder.")
