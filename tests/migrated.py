"""An empty, migrated SQLite database, for each run and each server to copy."""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

import django
import pytest
from django.conf import settings
from django.db import connection

from omi_site.bench.servers import clean_environment
from omi_site.command import OMI
from omi_site.environment import SQLITE_FILE
from omi_site.locks import exclusive


def copy_to(path):
    folder = settings.DATA_DIR / "migrated"
    template = folder / f"{_digest_of_migrations()}.sqlite3"
    with exclusive(folder / "lock"):
        if not template.exists():
            for outdated in folder.glob("*.sqlite3"):
                outdated.unlink()
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                variables = {**clean_environment(), "OMI_DATA_DIR": scratch}
                command = [*OMI, "migrate", "--skip-checks", "--verbosity", "0"]
                subprocess.run(command, env=variables, check=True)
                Path(scratch, SQLITE_FILE).rename(template)
        shutil.copy(template, path)


def _digest_of_migrations():
    digest = hashlib.sha256(django.__version__.encode())
    for pattern in ("*/migrations/*.py", "games/*/migrations/*.py"):
        for path in sorted(settings.ROOT.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """Has pytest-django find its SQLite database ready made."""
    if connection.vendor == "sqlite":
        copy_to(connection.settings_dict["TEST"]["NAME"])
    return connection.vendor == "sqlite"
