"""A site that the release de7e0b6 made, with a match in play, is upgraded on each database."""

import gzip
import json
import sqlite3
from contextlib import closing

import psycopg
import pytest
from django.conf import settings

from omi_site.bench.guests import Guest, Party, attending
from tests.faults.evening import finish
from tests.faults.visits import Visit
from tests.servers import running_site

FOLDER = settings.ROOT / "tests" / "release"
MADE = json.loads((FOLDER / "site.json").read_text(encoding="utf-8"))
COUNTS = "print(*(m.objects.count() for m in (Player, Message, Report, Sanction, Progress)))"
RATED = """
from ratings.services import catch_up
catch_up()
print(Rating.objects.get(player__name="Tharshini", players=4).matches)
"""


def dump(kind):
    return gzip.decompress((FOLDER / f"{kind}.sql.gz").read_bytes()).decode()


@pytest.fixture(params=["sqlite", "postgres"])
def upgraded(request):
    options = {"OMI_SECRET_KEY": MADE["secret_key"]}
    if request.param == "postgres":
        options["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
        with psycopg.connect(options["DATABASE_URL"]) as database:
            database.execute(dump("postgres"))

    def restore(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(dump("sqlite"))

    with running_site(fill=restore, **options) as site:
        yield site


def cookie(name):
    return f"sessionid={MADE['sessions'][name]}"


async def test_everything_opens_and_the_match_in_play_is_finished_and_rated(upgraded):
    def page(path, name="Nimal"):
        answer = Visit(upgraded).get(path, Cookie=cookie(name))
        assert answer.status == 200, path
        return answer

    assert upgraded.shell(COUNTS) == "9 1 1 1 2"
    for key, record in MADE["records"].items():
        assert page(f"/m/{key}/record.json").json() == record
        page(f"/m/{key}/?at=40")
    for path in ("/", "/leaderboard/", "/p/1/", "/studies/2/", "/account/"):
        page(path)
    assert page("/account/data.json").json()["account"]["preferences"]["four_colour"]
    assert '<option value="7" selected>' in page("/new/").text
    tables = MADE["tables"]
    assert 'data-phase="waiting"' in page(f"/t/{tables['waiting']}/", "Sunil").text
    assert 'data-seat="' in page(f"/t/{tables['computer']}/", "Sunil").text
    assert "paused" in page(f"/t/{tables['paused']}/", "கவிதா").text

    names = ("Nimal", "Kamala", "Ruwan", "Tharshini")
    party = Party([Guest(upgraded, f"/ws/t/{tables['live']}/", cookie(name)) for name in names])
    async with attending([party]):
        assert [guest.screen.cards("hand") for guest in party.guests] == MADE["hands"]
        await finish([party])
    assert upgraded.shell(RATED) == "2"
