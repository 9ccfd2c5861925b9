"""Which lessons somebody has finished, and where they are in each."""

from dataclasses import dataclass, field
from typing import Any

from django.http import HttpRequest

from games.lessons.models import LessonProgress

VERSION = 1
SESSION_KEY = "lessons"


@dataclass(frozen=True)
class ReportCard:
    prompts: dict[str, str] = field(default_factory=dict)  # by lesson, the answers so far
    finished: frozenset[str] = frozenset()

    def __or__(self, later: "ReportCard") -> "ReportCard":
        return ReportCard(self.prompts | later.prompts, self.finished | later.finished)

    def to_json(self) -> dict[str, Any]:
        return {"version": VERSION, "prompts": self.prompts, "finished": sorted(self.finished)}

    @classmethod
    def from_json(cls, stored: dict[str, Any] | None) -> "ReportCard":
        if not stored:
            return cls()
        if stored["version"] > VERSION:
            raise ValueError("This progress was stored by a newer release.")
        return cls(stored["prompts"], frozenset(stored["finished"]))


def card_of(player_id: int) -> ReportCard:
    stored = LessonProgress.objects.filter(player=player_id).values_list("progress", flat=True)
    return ReportCard.from_json(stored.first())


def report_card(request: HttpRequest) -> ReportCard:
    if request.user.pk:
        return card_of(request.user.pk)
    return ReportCard.from_json(request.session.get(SESSION_KEY))
