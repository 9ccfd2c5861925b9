"""The daily study, and the streak of days on which a learner solved it."""

from datetime import date, datetime, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from django.utils import timezone

from games.studies.learner import Learner
from games.studies.models import Daily
from games.studies.study import Study

COLOMBO = ZoneInfo("Asia/Colombo")
DAY = timedelta(days=1)
DAYS_READY = 3
# Whoever is still at it when midnight comes keeps their streak.
GRACE = timedelta(hours=1)


def today() -> date:
    return _day_of(timezone.now())


def study_of(day: date) -> Study | None:
    """None until it has been mined."""
    return _stored(day) if Daily.objects.filter(day=day).exists() else None


def days_to_mine() -> list[date]:
    coming = [today() + ahead * DAY for ahead in range(DAYS_READY)]
    ready = set(Daily.objects.filter(day__in=coming).values_list("day", flat=True))
    return [day for day in coming if day not in ready]


def streak(learner: Learner) -> int:
    """Days in a row. It stands until today has passed unsolved."""
    solved = learner.progress().values_list("study", "solved_at")
    on_time = {key for key, at in solved if at and str(_day_of(at - GRACE)) <= key}
    last = today() if str(today()) in on_time else today() - DAY
    days = 0
    while str(last - days * DAY) in on_time:
        days += 1
    return days


def _day_of(moment: datetime) -> date:
    return moment.astimezone(COLOMBO).date()


@lru_cache(maxsize=4)
def _stored(day: date) -> Study:
    return Study.from_json(Daily.objects.get(day=day).study)
