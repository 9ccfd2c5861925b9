"""Real servers for the browser and fault tests. A missing program skips them, except in CI."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from django.conf import settings

from omi_site.bench.servers import NotInstalled, Postgres, Redis, Site
from omi_site.environment import SQLITE_FILE
from tests import migrated

WHOLE_CHROMIUMS = ("chromium", "chromium-browser", "google-chrome")
# The shell opens a page for a quarter of the whole browser's CPU.
CHROMIUMS = ("chromium-headless-shell", *WHOLE_CHROMIUMS)
WITHOUT_SEARCH = {"PYTHONPATH": str(Path(__file__).with_name("still_compiling"))}


def missing(error):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(error))


def program(package, *names):
    """The path of the first of `names` that is installed."""
    search = os.environ["PATH"] + os.pathsep + "/usr/sbin"
    for path in filter(None, (shutil.which(name, path=search) for name in names)):
        return path
    return missing(NotInstalled(names[0], package))


@contextmanager
def private(server_class, **options):
    try:
        server = server_class(**options)
    except NotInstalled as error:
        missing(error)
    with server:
        yield server


class SiteWithConsole(Site):
    """Its `shell` does not start Django each time, and its shuffles are seeded."""

    _console = _console_environment = None

    def shell(self, code):
        if self._console_environment != self.environment:
            self._close_console()
            self._console_environment = dict(self.environment)
            script = str(Path(__file__).with_name("console.py"))
            start = f"import runpy; runpy.run_path({script!r})['answer'](globals())"
            self._console = subprocess.Popen(
                [*self.omi, "shell", "--verbosity", "0", "--command", start],
                env=self.environment,
                cwd=self.folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
            )
        print(json.dumps(code), file=self._console.stdin, flush=True)
        printed, failure = json.loads(self._console.stdout.readline())
        assert not failure, printed + failure
        return printed.strip()

    def __exit__(self, *details):
        self._close_console()
        super().__exit__(*details)

    def _close_console(self):
        if self._console:
            self._console.communicate()


@contextmanager
def running_site(search=False, fill=migrated.copy_to, **options):
    """The real `omi serve` on data of its own. A traceback in its log fails the test.

    Only with `search` does it have the expert, the coach and new daily studies.
    `fill` makes its SQLite file.
    """
    if not search:
        options |= WITHOUT_SEARCH
    site = SiteWithConsole(**{"caches": settings.DATA_DIR / "servers", **options})
    if not options.keys() & {"DATABASE_URL", "omi"}:
        fill(site.folder / SQLITE_FILE)
    with site:
        try:
            yield site
        finally:
            site.stop()
            print(site.log())
        assert "Traceback" not in site.log(), site.log()


@pytest.fixture(scope="session")
def redis():
    with private(Redis) as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    with private(Postgres, durable=False) as server:
        yield server
