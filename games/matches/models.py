import secrets

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.bots import Level
from games.engine import BadRules, Cards, Rules
from games.engine.rules import RULES_VERSION
from games.matches.lineup import Occupant, Unrated, occupants
from games.matches.steps import By, Ending, Pace
from games.matches.terms import UNKNOWN, Terms, chosen_by

LOG_VERSION = 2
"""The version of the log's verbs and arguments, and of a match's JSON columns. A match is stored
as version 1 until its log holds an `unrate`, a `pace` or a `queue`, so that an earlier release
reads all that it can."""

LEVELS = [(level.value, level.value) for level in Level]
PACES = [(pace.value, pace.value) for pace in Pace]


def new_key() -> str:
    """A match's key: 80 random bits, so that nobody can guess its address."""
    return secrets.token_hex(10)


class MatchQuerySet(models.QuerySet["Match"]):
    def ended(self) -> "MatchQuerySet":
        return self.filter(ended_at__isnull=False)

    def settled(self) -> "MatchQuerySet":
        """The ended matches with no absent player still awaited: ready to grade and rate."""
        return self.ended().filter(settle_by=None)


class BoardSet(models.Model):
    """Decks that many matches play. The deal passes as usual from the first dealer."""

    dealer = models.PositiveSmallIntegerField()
    decks = models.TextField(editable=False, help_text="A line for each board, top card first.")
    shown_from = models.DateTimeField(null=True, help_text="To those who have not played them.")

    def __str__(self) -> str:
        return f"Set of boards {self.pk}"

    def deck(self, board: int) -> Cards:
        return tuple(self.decks.splitlines()[board].split())


class Reply(models.Model):
    """What the expert does at one position on a board. It never changes."""

    position = models.CharField(max_length=32, primary_key=True, help_text="A `position_key`.")
    verb = models.CharField(max_length=12)
    argument = models.CharField(max_length=16, editable=False)

    class Meta:
        verbose_name_plural = "replies"

    def __str__(self) -> str:
        return f"Reply at {self.position}"


class TermsModel(models.Model):
    """A row with stored rules and terms. The two flags follow the terms, for queries.

    One that is not `readable` can still be listed, by placeholders, but nothing is played by them.
    """

    options = models.JSONField(help_text="Every rule, resolved.")
    stored_terms = models.JSONField(default=dict, db_default={}, editable=False)
    pace = models.CharField(max_length=8, choices=PACES, default="normal", db_default="normal")
    listed = models.BooleanField(default=False)
    practice = models.BooleanField(default=False)
    boards = models.ForeignKey(
        BoardSet, models.PROTECT, null=True, editable=False, related_name="+"
    )

    class Meta:
        abstract = True

    @property
    def terms(self) -> Terms:
        if not self.stored_terms:  # a row that was made with the flags alone
            return chosen_by(self.listed, self.practice)
        try:
            return Terms.from_json(self.stored_terms)
        except (KeyError, TypeError, ValueError):
            return UNKNOWN

    @terms.setter
    def terms(self, terms: Terms) -> None:
        self.stored_terms = terms.to_json()
        self.listed, self.practice = terms.public, terms.solo and terms.restarts

    @property
    def rules(self) -> Rules:
        try:
            return Rules(**self.options)
        except TypeError:
            return Rules(players=self.options.get("players", 4))

    @property
    def readable(self) -> bool:
        """Whether this release can read the rules and terms, which a newer one may have stored."""
        try:
            Rules.parse(self.options)
        except BadRules:
            return False
        return self.terms is not UNKNOWN


class Match(TermsModel):
    key = models.CharField(max_length=20, unique=True, default=new_key)
    log_version = models.PositiveSmallIntegerField(default=1)
    rules_version = models.PositiveSmallIntegerField(default=RULES_VERSION)
    players = models.PositiveSmallIntegerField()
    deck = models.CharField(max_length=95, editable=False, help_text="Before the first shuffle.")
    dealer = models.PositiveSmallIntegerField(help_text="Of the first deal.")
    turn_clock = models.PositiveSmallIntegerField(default=0, help_text="Seconds; 0 is off.")
    unrated = models.CharField(max_length=16, choices=Unrated, blank=True)
    started_at = models.DateTimeField()
    held_at = models.DateTimeField(null=True, blank=True, help_text="While its log is unreadable.")

    ended_at = models.DateTimeField(null=True, blank=True)
    ending = models.CharField(
        max_length=12, choices=[(ending.value, ending.value) for ending in Ending], blank=True
    )
    score = models.JSONField(default=list, blank=True, help_text="By side.")
    winner = models.PositiveSmallIntegerField(null=True, blank=True, help_text="A side.")
    rounds = models.PositiveSmallIntegerField(default=0)
    settle_by = models.DateTimeField(
        null=True, blank=True, help_text="Whoever is still missing then has left."
    )
    voided = models.BooleanField(default=False)
    rating_order = models.PositiveBigIntegerField(
        null=True, blank=True, unique=True, help_text="Its place in the order of rating."
    )

    objects = MatchQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            models.Index(fields=["started_at"], condition=Q(ended_at=None), name="match_live"),
            models.Index(
                fields=["settle_by"], condition=Q(settle_by__isnull=False), name="match_unsettled"
            ),
            models.Index(
                fields=["ended_at"],
                condition=Q(ended_at__isnull=False, settle_by=None, rating_order=None),
                name="match_to_rate",
            ),
        ]

    def __str__(self) -> str:
        return f"Match {self.key}"

    @property
    def readable(self) -> bool:
        known = self.log_version <= LOG_VERSION and self.rules_version <= RULES_VERSION
        return known and super().readable

    def lineup(self) -> tuple[Occupant, ...]:
        """The occupants, by seat. Prefetch `participants__player` when listing many."""
        seated = occupants(self.participants.all())
        return tuple(seated[seat] for seat in sorted(seated))


class Participant(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="participants", db_index=False)
    number = models.PositiveSmallIntegerField("seat")
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="participations",
        db_index=False,
    )
    person = models.PositiveBigIntegerField(
        null=True,
        editable=False,
        help_text="The player's id. It outlives the account, so that ratings can be rebuilt.",
    )
    level = models.CharField(
        max_length=10, choices=LEVELS, blank=True, help_text="Of the bot that began in this seat."
    )
    ranked = models.BooleanField(default=False, help_text="Had a name of their own at the start.")
    left_at = models.DateTimeField(null=True, blank=True)
    absent_from = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="Rounds played when the absence began."
    )
    missing = models.BooleanField(default=False, help_text="Away at the end, and awaited.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_to_a_place")]
        indexes = [models.Index(fields=["player", "-match"], name="matches_of_player")]

    def __str__(self) -> str:
        return f"Seat {self.number} of match {self.match_id}"

    @property
    def late(self) -> bool:
        """Whether a person took this seat over from the bot that began in it."""
        return bool(self.level and self.person)

    @property
    def left(self) -> bool:
        return self.left_at is not None


class Entry(models.Model):
    """One step of a match's append-only log. Its unique (match, number) is the only lock."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="log", db_index=False)
    number = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    verb = models.CharField(max_length=12)
    argument = models.CharField(max_length=16, blank=True)
    deck = models.CharField(max_length=95, blank=True, editable=False)
    by = models.CharField(max_length=8, choices=[(by.value, by.value) for by in By])
    at = models.DateTimeField()
    due_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "entries"
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_next_entry")]

    def __str__(self) -> str:
        return f"Entry {self.number} of match {self.match_id}"
