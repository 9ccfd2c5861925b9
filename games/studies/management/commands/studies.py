import json
from typing import Any

from django.core.management.base import BaseCommand

from games.studies.exercise import course_exercises


class Command(BaseCommand):
    help = "Prints the course in order: each study as an `omi solve` line, with its target."
    requires_system_checks = []

    def handle(self, **_: Any) -> None:
        for exercise in course_exercises():
            study = exercise.study
            line = study.ending._asdict() | {
                "target": study.target,
                "title": str(exercise.lesson.title),
                "idea": study.idea,
                "choices": study.choices,
                "depth": study.depth,
            }
            self.stdout.write(json.dumps(line))
