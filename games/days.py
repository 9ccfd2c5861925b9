"""The site's day, which turns at midnight in Colombo, and a player's streak of days."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

COLOMBO = ZoneInfo("Asia/Colombo")
DAY = timedelta(days=1)

_GRACE = timedelta(hours=1)  # for whoever is still at it when midnight comes
_A_NIGHT = timedelta(hours=8)
_QUARTERS = 96  # of an hour, in a day: every time zone's midnight falls on one


def today() -> date:
    return timezone.now().astimezone(COLOMBO).date()


def end_of(day: date) -> datetime:
    return datetime.combine(day + DAY, time(), COLOMBO)


def streak(played: Iterable[tuple[date, datetime]]) -> int:
    """Days in a row with a play, each given as the day that it was set for and when it was played.

    The days are the player's own. Nobody is asked where they live: the streak is the longest that
    any time zone makes of it, and stands until a whole day has passed there with no play.
    """
    now, *latest_first = map(_quarter, [timezone.now(), *sorted(_counted(played), reverse=True)])
    return max(_run(now, latest_first, midnight) for midnight in range(_QUARTERS))


def _counted(played: Iterable[tuple[date, datetime]]) -> list[datetime]:
    """The times that count. Abroad, a late play of yesterday's may serve for a day of its own."""
    plays = [(at, end_of(day)) for day, at in played]
    on_time = [min(at, end - timedelta.resolution) for at, end in plays if at < end + _GRACE]
    late = [at for at, end in plays if end + _GRACE <= at < end + DAY]
    return on_time + [at for at in late if all(abs(at - other) > _A_NIGHT for other in on_time)]


def _quarter(moment: datetime) -> int:
    return int(moment.timestamp()) * _QUARTERS // int(DAY.total_seconds())


def _run(now: int, latest_first: list[int], midnight: int) -> int:
    later, days = (now - midnight) // _QUARTERS, set()
    for quarter in latest_first:
        day = (quarter - midnight) // _QUARTERS
        if later - day > 1:
            break
        days.add(later := day)
    return len(days)
