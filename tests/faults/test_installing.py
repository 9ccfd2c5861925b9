"""Installed outside the checkout, the package is a whole site."""

import re
import subprocess
import sys

import pytest
from django.conf import settings

from omi_site.bench.guests import attending
from omi_site.bench.servers import clean_environment
from tests.faults.evening import finish
from tests.faults.visits import Visit
from tests.servers import program, running_site

SCRIPTS = {"si": "[\u0d80-\u0dff]", "ta": "[\u0b80-\u0bff]"}


def run(*command):
    subprocess.run(command, check=True, env=clean_environment())


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installation")
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    return folder


def wheel(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, settings.ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    program("git", "git")
    if not (settings.ROOT / ".git").exists():
        pytest.skip("This copy of the source is not a git clone.")
    return f"git+{settings.ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
async def test_an_installed_site_plays_a_match_in_every_language(source, installation, tmp_path):
    pip = [sys.executable, "-m", "pip", "--python", installation / "bin" / "python", "--quiet"]
    pip += ["--disable-pip-version-check"]
    run(*pip, "uninstall", "--yes", "omi")
    pinned = ["--constraint", settings.ROOT / "constraints.txt"]
    run(*pip, "install", "--no-compile", *pinned, source(tmp_path))
    # The second collects its static files only if they differ from the first's.
    with running_site(omi=[installation / "bin" / "omi"], caches=installation / "caches") as site:
        assert site.shell("import games; print(games.__file__)").startswith(str(installation))
        visit = Visit(site).named("Nimal")
        path, party = visit.open_table()
        async with attending([party]):
            await party.guests[0].send("start")
            await finish([party])
        replay = f"/m/{party.guests[0].screen.marker['data-match']}/"
        assert visit.get(f"{replay}record.json").json()["deals"]
        for page in (visit.get(each) for each in ("/", path, replay, "/studies/", "/rules/")):
            assert page.status == 200
            files = set(re.findall(r'"(/static/[^"#]+)', page.text))
            assert {visit.get(file).status for file in files} == {200}
        for language, letter in SCRIPTS.items():
            rules = Visit(site).get("/rules/", **{"Accept-Language": language})
            assert len(re.findall(letter, rules.text)) > 2000
