from django.db import models
from django.utils import timezone

from games.matches.models import Match

COACH_VERSION = 1
"""Raise it when the coach would judge differently. Older reviews can then be asked for again."""

MOST_STALLS = 5


class Review(models.Model):
    """The coach's work on one match. It grows as deals, or the whole, are asked for."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True)
    version = models.PositiveSmallIntegerField(default=COACH_VERSION)
    requested_at = models.DateTimeField()
    entries = models.JSONField(
        null=True, help_text="Those asked for, in the order of judging. Null is all, as played."
    )
    whole = models.BooleanField(default=True, db_default=True, help_text="No deal is left out.")
    decisions = models.PositiveIntegerField()
    considered = models.PositiveIntegerField(default=0, help_text="Where an interruption resumes.")
    claim = models.PositiveIntegerField(default=0, help_text="Only the latest claim may write.")
    claimed_until = models.DateTimeField()
    stalls = models.PositiveSmallIntegerField(default=0, help_text="Claims since any progress.")
    finished = models.BooleanField(default=False)

    class Meta:
        indexes = [
            models.Index(
                fields=["requested_at"], condition=models.Q(finished=False), name="review_waiting"
            )
        ]

    def __str__(self) -> str:
        return f"Review of match {self.match_id}"

    @property
    def given_up(self) -> bool:
        return self.stalls >= MOST_STALLS and self.claimed_until <= timezone.now()


class Judgement(models.Model):
    """The coach's verdict on one real choice. Forced and equal cards have none."""

    review = models.ForeignKey(Review, models.CASCADE, related_name="judgements", db_index=False)
    entry = models.PositiveIntegerField(help_text="The action's number in the match's log.")
    seat = models.PositiveSmallIntegerField(null=True)
    loss = models.FloatField(help_text="Expected tokens, on what the player could know.")
    better_verb = models.CharField(max_length=12, blank=True)
    better_argument = models.CharField(max_length=3, blank=True)
    why = models.CharField(max_length=24, blank=True)
    percent = models.PositiveSmallIntegerField(null=True, blank=True)
    hindsight_argument = models.CharField(max_length=3, blank=True)
    hindsight_tricks = models.PositiveSmallIntegerField(default=0)
    worths = models.JSONField(null=True, help_text="Each choice, as [verb, argument, tokens].")
    weakness = models.CharField(max_length=16, blank=True, db_default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["review", "entry"], name="judged_once")]

    def __str__(self) -> str:
        return f"Judgement of entry {self.entry} of match {self.review_id}"
