from django.conf import settings
from django.db import models


class LessonProgress(models.Model):
    """How far one player has got with the lessons. A visitor's is kept in their session."""

    player = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)
    progress = models.JSONField(help_text="A `ReportCard`.")

    def __str__(self) -> str:
        return f"Lessons of player {self.player_id}"
