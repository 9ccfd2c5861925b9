"""The clock starts at 12:00 UTC on 13 April 2027. The site's day turns at 18:30 UTC."""

from datetime import UTC, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest

from games import days


def streak_of(clock, *moments, ago=None):
    """Each play is of the day in force at its moment, or of as many days before as `ago` says."""
    played = []
    for number, clock.now in enumerate(moments):
        played.append((days.today() - (ago or {}).get(number, 0) * days.DAY, clock.now))
    return days.streak(played)


def april(day, hour, minute=0):
    return datetime(2027, 4, day, hour, minute, tzinfo=UTC)


def test_the_day_turns_at_midnight_in_colombo(clock):
    assert days.end_of(days.today()) == april(13, 18, 30)


@pytest.mark.parametrize("zone", ["America/Toronto", "Asia/Kathmandu", "Australia/Darwin", "UTC"])
def test_a_play_at_any_hour_of_each_of_ones_own_days_keeps_the_streak(clock, zone):
    rng, first = Random(zone), datetime(2027, 4, 1, tzinfo=ZoneInfo(zone))
    moments = [first + timedelta(days=day + rng.random()) for day in range(60)]
    assert streak_of(clock, *moments) == 60


def test_a_day_missed_in_every_zone_ends_it(clock):
    assert streak_of(clock, april(12, 12), april(13, 12), april(15, 12)) == 1


def test_coming_a_little_less_than_every_other_day_builds_none(clock):
    moments = [april(1, 12) + number * timedelta(hours=44) for number in range(10)]
    assert streak_of(clock, *moments) == 2


def test_yesterdays_serves_a_player_who_finds_todays_already_played(clock):
    assert streak_of(clock, april(12, 17), april(13, 20), april(14, 17), ago={2: 1}) == 3


def test_past_days_played_at_one_sitting_add_nothing(clock):
    assert streak_of(clock, april(13, 9), april(13, 10), april(13, 11), ago={1: 1, 2: 2}) == 1
