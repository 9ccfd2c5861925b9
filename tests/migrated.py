"""An empty, migrated database of each kind, for each run and each server to copy."""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path
from unittest.mock import patch

import django
import pytest
from django.conf import settings
from django.db import connection, transaction
from django.test import TransactionTestCase

from omi_site.bench.servers import clean_environment
from omi_site.command import OMI
from omi_site.environment import SQLITE_FILE
from omi_site.locks import exclusive


def copy_to(path):
    def make(scratch):
        _migrate(scratch)
        return scratch / SQLITE_FILE

    shutil.copy(_template("sqlite3", make), path)


def database_in(postgres):
    """The DATABASE_URL of a new one."""

    def make(scratch):
        original = postgres.new_database()
        _migrate(scratch, DATABASE_URL=original)
        postgres.run("pg_dump", "--format", "custom", "--file", scratch / "dump", original)
        return scratch / "dump"

    url = postgres.new_database()
    postgres.run("pg_restore", "--single-transaction", "--dbname", url, _template("dump", make))
    return url


def _template(kind, make):
    folder = settings.DATA_DIR / "migrated"
    template = folder / f"{_digest_of_migrations()}.{kind}"
    with exclusive(folder / f"{kind}-lock"):
        if not template.exists():
            for outdated in folder.glob(f"*.{kind}"):
                outdated.unlink()
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                make(Path(scratch)).rename(template)
    return template


def _migrate(folder, **variables):
    variables = {**clean_environment(), "OMI_DATA_DIR": str(folder), **variables}
    subprocess.run([*OMI, "migrate", "--skip-checks", "-v", "0"], env=variables, check=True)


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


@pytest.fixture(scope="session", autouse=True)
def _quick_flush():
    """Django's would truncate every table after a transactional test, and remake permissions."""

    def empty_the_tables(test_case):
        tables = set(connection.introspection.django_table_names(only_existing=True))
        with transaction.atomic(), connection.cursor() as cursor:
            for table in tables - {"auth_permission", "django_content_type"}:
                cursor.execute(f'DELETE FROM "{table}"')

    with patch.object(TransactionTestCase, "_fixture_teardown", empty_the_tables):
        yield
