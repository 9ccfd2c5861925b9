"""Everything here is derived from the matches, and `omi rebuild_ratings` can make it again."""

from dataclasses import fields

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.matches.models import Match, Participant
from ratings.outcomes import Outcome
from ratings.standing import Standing
from ratings.tallies import PlayCounts

FORMAT_VERSION = 1
"""The version of `Performance.rivals`."""

TOTALLED = ("calls", "calls_made", "calls_faced", "calls_broken", "kapothis")
"""The columns of a performance that a player's page adds up."""


class Performance(models.Model):
    """One person's match: how it went, its grade, and what it did to their rating."""

    TALLY = tuple(field.name for field in fields(PlayCounts))

    participant = models.OneToOneField(
        Participant, models.CASCADE, primary_key=True, related_name="performance"
    )
    # No constraint: a deleted account's matches still explain its opponents' ratings.
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.DO_NOTHING,
        db_constraint=False,
        db_index=False,
        related_name="+",
    )
    players = models.PositiveSmallIntegerField()
    format_version = models.PositiveSmallIntegerField(default=FORMAT_VERSION)
    at = models.DateTimeField(help_text="When the match ended.")
    outcome = models.CharField(max_length=5, choices=Outcome)

    # Copied from the match, so that a whole career is read from one index, with no join.
    match = models.ForeignKey(
        Match, models.DO_NOTHING, db_constraint=False, db_index=False, related_name="+"
    )
    partner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.DO_NOTHING,
        null=True,
        blank=True,
        db_constraint=False,
        db_index=False,
        related_name="+",
    )
    listed = models.BooleanField(default=False)
    voided = models.BooleanField(default=False)

    grade = models.CharField(max_length=1, blank=True)
    tricks = models.PositiveSmallIntegerField(default=0)
    tricks_played = models.PositiveSmallIntegerField(default=0)
    calls = models.PositiveSmallIntegerField(default=0)
    calls_made = models.PositiveSmallIntegerField(default=0)
    calls_faced = models.PositiveSmallIntegerField(default=0)
    calls_broken = models.PositiveSmallIntegerField(default=0)
    kapothis = models.PositiveSmallIntegerField(default=0)

    order = models.PositiveBigIntegerField(
        null=True, blank=True, help_text="The match's, if it is rated and the player ranked."
    )
    before = models.IntegerField(null=True, blank=True)
    after = models.IntegerField(null=True, blank=True)
    mu = models.FloatField(null=True, blank=True)
    sigma = models.FloatField(null=True, blank=True)
    weight = models.FloatField(null=True, blank=True, help_text="1 if it counted in full.")
    rivals = models.JSONField(default=list, blank=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["player", "players", "order", "after"],  # all that a graph reads
                condition=Q(order__isnull=False),
                name="rated_of_player",
            ),
            models.Index(
                fields=[
                    *("player", "players", "-match"),
                    *("listed", "voided", "outcome", "after", "partner", *TOTALLED),
                ],
                name="career",
            ),
        ]

    def __str__(self) -> str:
        return f"Performance of participant {self.pk}"

    @property
    def tally(self) -> PlayCounts:
        return PlayCounts(*(getattr(self, name) for name in self.TALLY))

    @property
    def change(self) -> int | None:
        return None if self.before is None or self.after is None else self.after - self.before


_OF_STANDING = ("points", "board_points", "matches", "opponents", "provisional", "played_at")


class RatingQuerySet(models.QuerySet["Rating"]):
    def store(self, ratings: list["Rating"]) -> None:
        """Save these ratings, each in place of its player's present one."""
        self.bulk_create(
            ratings,
            update_conflicts=True,
            unique_fields=["player", "players"],
            update_fields=_OF_STANDING,
        )


class Rating(models.Model):
    """Where a player stands now in the game for two, three or four."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.DO_NOTHING,
        db_constraint=False,
        db_index=False,
        related_name="ratings",
    )
    players = models.PositiveSmallIntegerField()
    points = models.IntegerField()
    board_points = models.IntegerField(help_text="Less any points from wins worth nothing.")
    matches = models.PositiveIntegerField()
    opponents = models.PositiveIntegerField(help_text="Different ranked ones.")
    provisional = models.BooleanField()
    listed = models.BooleanField(default=True, help_text="The account exists, and is ranked.")
    played_at = models.DateTimeField()

    objects = RatingQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "players"], name="one_a_game")]
        indexes = [
            models.Index(
                fields=[
                    "players",
                    "provisional",
                    "-board_points",
                    "-points",
                    "player",
                    "played_at",
                ],
                condition=Q(listed=True),
                name="leaderboard",
            )
        ]

    def __str__(self) -> str:
        return f"{self.points} in the game for {self.players}"

    @classmethod
    def of(cls, player_id: int, players: int, standing: Standing) -> "Rating":
        columns = {name: getattr(standing, name) for name in _OF_STANDING}
        return cls(player_id=player_id, players=players, **columns)


class Ledger(models.Model):
    """One row. Every writer of ratings begins by raising its revision, which locks it."""

    ROW = 1

    revision = models.PositiveBigIntegerField(default=0)
    rated_through = models.PositiveBigIntegerField(
        default=0, help_text="Later matches in the order are yet to be rated, or rerated."
    )

    def __str__(self) -> str:
        return f"Rated through match {self.rated_through}"
