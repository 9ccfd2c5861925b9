"""The daily study, and the streak of days on which a learner solved it."""

from datetime import date
from functools import lru_cache

from games import days
from games.studies.learner import Learner
from games.studies.models import Daily
from games.studies.study import Study

DAYS_READY = 3


def study_of(day: date) -> Study | None:
    """A day's study, or None until it has been mined."""
    return _stored(day) if Daily.objects.filter(day=day).exists() else None


def days_to_mine() -> list[date]:
    coming = [days.today() + ahead * days.DAY for ahead in range(DAYS_READY)]
    ready = set(Daily.objects.filter(day__in=coming).values_list("day", flat=True))
    return [day for day in coming if day not in ready]


def streak(learner: Learner) -> int:
    solved = learner.progress().filter(study__contains="-").values_list("study", "solved_at")
    return days.streak((date.fromisoformat(day), at) for day, at in solved if at)


@lru_cache(maxsize=4)
def _stored(day: date) -> Study:
    return Study.from_json(Daily.objects.get(day=day).study)
