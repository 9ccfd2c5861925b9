from collections.abc import Iterable
from datetime import datetime

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games import days
from games.duplicate.scoring import MARGINS
from games.matches.boards import BOARDS
from games.matches.models import BoardSet, Match

MARGIN_OF = {str(digit): margin for digit, margin in enumerate(MARGINS)}


def packed(margins: Iterable[int]) -> str:
    """A digit for each board, its margin plus 3: a whole day's field is read at every visit."""
    return "".join(str(MARGINS.index(margin)) for margin in margins)


def unpacked(digits: str) -> list[int]:
    return [MARGIN_OF[digit] for digit in digits]


class Contest(models.Model):
    """A set of boards that anybody may play against the experts: a day's, or a challenge's."""

    key = models.CharField(max_length=10, unique=True, help_text="Its date, or a secret code.")
    boards = models.OneToOneField(BoardSet, models.CASCADE, related_name="contest")
    day = models.DateField(null=True, unique=True)
    maker = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="challenges"
    )
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Boards of {self.day}" if self.day else f"Challenge {self.key}"

    def get_absolute_url(self) -> str:
        return reverse("duplicate:day" if self.day else "duplicate:challenge", args=[self.key])

    @property
    def closes_at(self) -> datetime | None:
        return days.end_of(self.day) if self.day else None

    @property
    def closed(self) -> bool:
        return self.closes_at is not None and self.closes_at <= timezone.now()

    @property
    def par(self) -> "Scorecard | None":
        """Par's scorecard, or None until it has been played."""
        return self.scorecards.filter(is_par=True).select_related("match").first()

    def field(self) -> "models.QuerySet[Scorecard]":
        """The scorecards with which everybody is compared."""
        return self.scorecards.filter(struck=False).exclude(on_time="")


class Scorecard(models.Model):
    """One player's one attempt at a contest, or par's. Its margins follow from its match's log."""

    contest = models.ForeignKey(Contest, models.CASCADE, related_name="scorecards", db_index=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="scorecards"
    )
    is_par = models.BooleanField(default=False)
    match = models.OneToOneField(Match, models.PROTECT, null=True, related_name="scorecard")
    following = models.BooleanField(default=False, help_text="Its match may have more to tell.")
    scored = models.CharField(max_length=BOARDS, help_text="Margins, as `packed` writes them.")
    on_time = models.CharField(max_length=BOARDS, help_text="Those scored before the day's end.")
    struck = models.BooleanField(default=False)
    started_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["contest", "player"], name="one_attempt_each"),
            models.UniqueConstraint(fields=["contest"], condition=Q(is_par=True), name="one_par"),
        ]
        indexes = [
            models.Index(fields=["match"], condition=Q(following=True), name="scorecard_following")
        ]

    def __str__(self) -> str:
        return f"{self.player or 'A deleted account'}: {self.contest}"

    @property
    def margins(self) -> list[int]:
        return unpacked(self.scored)

    @property
    def total(self) -> int:
        return sum(self.margins)

    @property
    def finished(self) -> bool:
        return len(self.scored) == BOARDS
