from dataclasses import replace
from datetime import UTC, date, datetime, time

import pytest

from games.clubs.schedule import Schedule

SATURDAYS = Schedule(date(2027, 3, 20), time(20), "Europe/London", weekly=True)


def utc(*parts):
    return datetime(*parts, tzinfo=UTC)


@pytest.mark.parametrize(
    ("now", "start"),
    [
        (utc(2026, 1, 1), utc(2027, 3, 20, 20)),
        (utc(2027, 3, 20, 20), utc(2027, 3, 27, 20)),
        (utc(2027, 3, 28), utc(2027, 4, 3, 19)),
        (utc(2027, 4, 3, 19, 30), utc(2027, 4, 10, 19)),
        (utc(2027, 10, 31), utc(2027, 11, 6, 20)),
    ],
)
def test_a_weekly_night_keeps_its_hour_on_its_own_clocks(now, start):
    assert SATURDAYS.next_after(now) == start


def test_a_night_in_the_hour_that_summer_time_skips_is_an_hour_later():
    sundays = Schedule(date(2027, 3, 21), time(1, 30), "Europe/London", weekly=True)
    assert sundays.next_after(utc(2027, 3, 22)) == utc(2027, 3, 28, 1, 30)


def test_a_single_night_passes():
    once = replace(SATURDAYS, weekly=False)
    assert once.next_after(utc(2027, 3, 20, 19)) == utc(2027, 3, 20, 20)
    assert once.next_after(utc(2027, 3, 20, 20)) is None


def test_a_calendar_repeats_in_the_clubs_zone_and_describes_that_zone():
    text = SATURDAYS.calendar("a@omi", "පවුල; A,B", "https://omi.example/c/a/", utc(2027, 1, 1))
    lines = text.decode().splitlines()
    assert {
        "DTSTART;TZID=Europe/London:20270320T200000",
        "RRULE:FREQ=WEEKLY",
        r"SUMMARY:පවුල\; A\,B",
        "TZID:Europe/London",
        "BEGIN:DAYLIGHT",
    } <= set(lines)
