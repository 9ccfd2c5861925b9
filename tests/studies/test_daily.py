"""The clock starts at 17:30 in Colombo, on 13 April 2027."""

import re
from datetime import date, timedelta
from unittest.mock import patch

import pytest
from asgiref.sync import async_to_sync
from django.test import Client

from games import days
from games.live.hub import hub
from games.studies import course, daily, mining, services
from games.studies.jobs import mine_dailies
from games.studies.models import Daily
from tests.studies.learning import HTMX, Desk, winning_cards

pytestmark = pytest.mark.django_db

FIRST_DAY = date(2027, 4, 13)


@pytest.fixture
def week(clock):
    """The course's studies stand in for mined ones, a different one each day."""
    for ahead, study in enumerate(course.studies()[:7]):
        services.store_daily(FIRST_DAY + timedelta(days=ahead), study.to_json())


def solve_day(client, day=None):
    day = day or days.today()
    desk = Desk(client, f"/studies/daily/{day}/")
    desk.play(*winning_cards(daily.study_of(day)))
    return desk


def streak(client):
    found = re.search(r"Days in a row: (\d+)", client.get("/").text)
    return int(found[1]) if found else 0


def test_the_study_changes_for_everyone_at_midnight_in_colombo(client, clock, week):
    clock.tick(hours=6, minutes=29)
    assert Desk(client, "/studies/daily/").hand == {"AD", "KC"}
    assert Desk(Client(), "/studies/daily/").hand == {"AD", "KC"}
    clock.tick(minutes=1)
    assert Desk(client, "/studies/daily/").hand == {"QS", "9H"}


def test_tomorrows_study_is_not_shown_early(client, week):
    assert client.get("/studies/daily/2027-04-14/").url == "/studies/daily/"


def test_a_streak_grows_day_by_day_and_ends_with_a_day_missed(client, clock, week):
    for count in (1, 2, 3):
        assert streak(client) == count - 1
        assert f"Days in a row: {count}" in solve_day(client).html
        clock.tick(days=1)
    clock.tick(days=1)
    assert streak(client) == 0
    solve_day(client, days.today() - timedelta(days=1))
    solve_day(client)
    assert streak(client) == 1


def test_a_study_finished_just_after_midnight_still_counts(client, clock, week):
    desk = Desk(client, f"/studies/daily/{FIRST_DAY}/")
    desk.play("AD")
    clock.tick(hours=6, minutes=40)
    desk.play("KC")
    assert streak(client) == 1


def test_a_player_abroad_keeps_their_streak_over_a_day_of_the_site(client, clock, week):
    clock.tick(hours=5)  # 17:00 UTC
    solve_day(client)
    clock.tick(hours=27)
    assert "Days in a row: 2" in solve_day(client).html


def test_an_old_study_leads_to_todays_before_and_after_it_is_solved(client, clock, week):
    path, onward = f"/studies/daily/{FIRST_DAY}/", 'href="/studies/daily/"'
    solve_day(client)
    assert onward not in client.get(path).text
    clock.tick(days=1)
    assert Client().get(path).text.count(onward) == 1
    assert client.get(path).text.count(onward) == 2


def test_the_shared_result_names_no_card_and_no_idea(client, week):
    Desk(client, f"/studies/daily/{FIRST_DAY}/").post("hint")
    assert re.search(r'data-copies="([^"]*)"', solve_day(client).html)[1] == (
        "Omi · Daily study 2027-04-13 · Solved ✓ Tricks: 2/2 · Hints: 1 · Undos: 0 · "
        "Days in a row: 1 http://testserver/studies/daily/2027-04-13/"
    )


def test_a_new_site_says_that_the_study_is_coming_and_then_shows_it(client, clock):
    for path in ("/", "/studies/", "/studies/daily/"):
        assert "is being prepared" in client.get(path).text
    assert client.get("/studies/daily/", headers=HTMX).status_code == 204
    services.store_daily(FIRST_DAY, course.studies()[0].to_json())
    assert client.get("/studies/daily/", headers=HTMX)["HX-Refresh"] == "true"
    assert "win 2 of the last 2 tricks" in client.get("/").text


@pytest.mark.django_db(transaction=True)
def test_the_job_keeps_three_days_ready_and_mines_each_once(clock):
    mined = []

    class Pool:
        async def background(self, function, day):
            assert function is mining.stored_daily
            mined.append(day.day)
            return course.studies()[0].to_json()

    for later in (0, 0, 1, 10):
        clock.tick(days=later)
        with patch.object(hub, "pool", Pool(), create=True):
            async_to_sync(mine_dailies)()
    assert mined == [13, 14, 15, 16, 24, 25, 26]
    assert Daily.objects.count() == 7


def test_a_day_keeps_the_study_that_was_stored_first(week):
    services.store_daily(FIRST_DAY, course.studies()[5].to_json())
    assert daily.study_of(FIRST_DAY).hand == ("AD", "KC")
