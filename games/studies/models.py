from django.conf import settings
from django.db import models

from games.studies.attempt import AttemptResult


class Daily(models.Model):
    """The study of one day in Colombo."""

    day = models.DateField(unique=True)
    study = models.JSONField()

    def __str__(self) -> str:
        return str(self.day)


class Progress(models.Model):
    """One learner at one study: the attempt in hand, and the best one finished."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="studies"
    )
    visitor = models.UUIDField(null=True, help_text="From the session of someone with no name.")
    study = models.CharField(max_length=10, help_text="Its number in the course, or its date.")
    attempt = models.JSONField(default=dict)
    revision = models.PositiveIntegerField(default=0)
    played_at = models.DateTimeField()
    solved_at = models.DateTimeField(null=True)
    tricks = models.PositiveSmallIntegerField(null=True)
    hints = models.PositiveSmallIntegerField(default=0)
    undos = models.PositiveIntegerField(default=0)
    restarts = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "study"], name="progress_of_player"),
            models.UniqueConstraint(fields=["visitor", "study"], name="progress_of_visitor"),
            models.CheckConstraint(
                condition=models.Q(player__isnull=True, visitor__isnull=False)
                | models.Q(player__isnull=False, visitor__isnull=True),
                name="progress_has_one_owner",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player or 'A visitor'} at study {self.study}"

    @property
    def best(self) -> AttemptResult | None:
        if self.tricks is None:
            return None
        return AttemptResult(self.tricks, self.hints, self.undos, self.restarts)

    def keep_if_best(self, result: AttemptResult | None) -> None:
        if result and (self.best is None or result.merit > self.best.merit):
            self.tricks, self.hints, self.undos, self.restarts = result
