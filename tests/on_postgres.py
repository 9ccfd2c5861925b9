"""Runs the unit tests that use the database on a private PostgreSQL. Arguments go to pytest."""

import os
import subprocess
import sys

from django.conf import settings

from omi_site.bench.servers import NotInstalled, Postgres

PYTEST = [sys.executable, "-m", "pytest", "-p", "tests.on_postgres"]


def pytest_sessionstart():
    database = settings.DATABASES["default"]
    database.setdefault("TEST", {})["TEMPLATE"] = database["NAME"]  # which is migrated already


def pytest_collection_modifyitems(config, items):
    others = {test for test in items if not uses_the_database(test)}
    config.hook.pytest_deselected(items=list(others))
    items[:] = [test for test in items if test not in others]


def uses_the_database(test):
    """The layout tests do, but what they measure is Chromium's work."""
    fixtures = set(test.fixturenames)
    uses = test.get_closest_marker("django_db") or fixtures & {"db", "transactional_db"}
    return uses and "misfits" not in fixtures


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    from tests import migrated

    try:
        server = Postgres(durable=False)
    except NotInstalled as error:
        sys.exit(str(error))
    with server:
        environment = os.environ | {"DATABASE_URL": migrated.database_in(server)}
        status = subprocess.call([*PYTEST, *sys.argv[1:]], env=environment)
    sys.exit(status)
