"""A study as it is offered: in its place in the course or on its day, with its words."""

from dataclasses import dataclass
from datetime import date
from functools import cache

from django.urls import reverse

from games import days
from games.studies import course, daily
from games.studies.lessons import COURSE, DAILY, IDEAS, Lesson
from games.studies.study import Study


@dataclass(frozen=True)
class Exercise:
    study: Study
    lesson: Lesson
    number: int | None = None
    day: date | None = None

    @property
    def key(self) -> str:
        return str(self.day or self.number)

    @property
    def url(self) -> str:
        return reverse("studies:day" if self.day else "studies:study", args=[self.key])

    @property
    def is_past(self) -> bool:
        return self.day is not None and self.day < days.today()

    @property
    def idea(self) -> str:
        return str(IDEAS[self.study.idea])

    @property
    def following(self) -> "Exercise | None":
        return course_exercise(self.number + 1) if self.number else None

    def is_open(self, solved: set[str]) -> bool:
        """Whether it is unlocked. `solved` holds the keys of what the learner has solved."""
        return self.number is None or self.number == 1 or str(self.number - 1) in solved


@cache
def course_exercises() -> tuple[Exercise, ...]:
    pairs = zip(course.studies(), COURSE, strict=True)
    return tuple(Exercise(study, lesson, n) for n, (study, lesson) in enumerate(pairs, 1))


def course_exercise(number: int) -> Exercise | None:
    return course_exercises()[number - 1] if 1 <= number <= len(COURSE) else None


def daily_exercise(day: date) -> Exercise | None:
    study = daily.study_of(day) if day <= days.today() else None
    return Exercise(study, DAILY, day=day) if study else None
