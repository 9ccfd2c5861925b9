import secrets

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse

from games.matches.models import LEVELS, Match, TermsModel
from games.tables.places import PLACES, name_of

FORMAT_VERSION = 1
"""The version of a table's JSON columns, and of its notices' keys and arguments."""

TURN_CLOCKS = (15, 30, 60, 0)
DEFAULT_TURN_CLOCK = 30
ADDRESS = "A digest of the network address, for those who came by Play now."
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is misread for another


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(10))


def new_place() -> str:
    return secrets.choice(list(PLACES))


class Status(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"  # the result is on show, and a rematch on offer
    CLOSED = "closed"


class Table(TermsModel):
    code = models.CharField(max_length=10, unique=True, default=new_code)
    place = models.CharField(max_length=20, default=new_place)
    format_version = models.PositiveSmallIntegerField(default=FORMAT_VERSION)
    revision = models.PositiveBigIntegerField(default=0)
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    turn_clock = models.PositiveSmallIntegerField(help_text="Seconds; 0 is off.")
    watchable = models.BooleanField(default=True)
    late_seats = models.BooleanField(
        default=True, db_default=True, help_text="If listed: newcomers take bots' seats mid-match."
    )
    deck = models.CharField(max_length=95, editable=False, help_text="Between matches.")
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    match = models.ForeignKey(
        Match,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="tables",
        help_text="The latest.",
    )
    refused = models.JSONField(default=list, blank=True, help_text="Proposals of this deal.")
    created_at = models.DateTimeField()
    changed_at = models.DateTimeField()

    starts_at = models.DateTimeField(null=True, blank=True)
    host_idle_at = models.DateTimeField(null=True, blank=True)
    answer_by = models.DateTimeField(null=True, blank=True)
    abandon_at = models.DateTimeField(null=True, blank=True)
    due_at = models.DateTimeField(null=True, blank=True, help_text="The earliest of its deadlines.")

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="table_due"),
            models.Index(
                fields=["status"],
                condition=Q(listed=True, host__isnull=False),
                name="table_in_lobby",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.name} ({self.code})"

    def get_absolute_url(self) -> str:
        return reverse("play:table", args=[self.code])

    @property
    def name(self) -> str:
        return name_of(self.place)

    @property
    def readable(self) -> bool:
        return self.format_version <= FORMAT_VERSION and super().readable


class Seat(models.Model):
    """A seat that is taken, by a player or by a bot."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="seats"
    )
    level = models.CharField(max_length=10, choices=LEVELS, blank=True)
    ready = models.BooleanField(default=False, help_text="For a rematch.")
    tapped = models.CharField(
        max_length=48, blank=True, default="", db_default="", help_text="A deal's score, by prompt."
    )
    gone_at = models.DateTimeField(null=True, blank=True, help_text="When the last socket closed.")
    away = models.BooleanField(default=False)
    wins = models.PositiveIntegerField(default=0, db_default=0, help_text="Since they sat down.")
    held_until = models.DateTimeField(null=True, blank=True)
    start_by = models.DateTimeField(null=True, blank=True, help_text="As Play now promised.")
    address = models.CharField(
        max_length=16, blank=True, default="", db_default="", help_text=ADDRESS
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_to_a_seat"),
            models.UniqueConstraint(fields=["table", "player"], name="one_seat_each"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number} at table {self.table_id}"


class Visit(models.Model):
    """A player's tie to a table at which they have no seat."""

    class Kind(models.TextChoices):
        WAITING = "waiting"  # for a seat at the next match
        REMOVED = "removed"

    table = models.ForeignKey(Table, models.CASCADE, related_name="visits", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=8, choices=Kind)
    at = models.DateTimeField(null=True, blank=True, help_text="When Play now queued them.")
    address = models.CharField(
        max_length=16, blank=True, default="", db_default="", help_text=ADDRESS
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "player"], name="one_visit_each")]

    def __str__(self) -> str:
        return f"Player {self.player_id}, {self.kind} at table {self.table_id}"


class Motion(models.TextChoices):
    END = "end"
    PAUSE = "pause"
    RESUME = "resume"
    STAND_IN = "stand_in"


class Vote(models.Model):
    table = models.OneToOneField(Table, models.CASCADE, related_name="+")
    motion = models.CharField(max_length=8, choices=Motion)
    proposer = models.PositiveSmallIntegerField(help_text="A seat.")
    about = models.PositiveSmallIntegerField(null=True, help_text="The seat to stand in for.")
    agreed = models.JSONField(default=list, help_text="Seats.")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Vote to {self.motion} at table {self.table_id}"


class Notice(models.Model):
    """Something that happened at a table: a key with arguments, worded for each reader."""

    class Key(models.TextChoices):
        SAT = "sat"
        LEFT = "left"
        REMOVED = "removed"
        NEW_HOST = "new_host"
        STARTED = "started"
        VOTE_REFUSED = "vote_refused"  # argument: motion
        VOTE_PASSED = "vote_passed"  # argument: motion
        ABORTED = "aborted"

    table = models.ForeignKey(Table, models.CASCADE, related_name="notices")
    key = models.CharField(max_length=16, choices=Key)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    arguments = models.JSONField(default=dict)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.key} at table {self.table_id}"


class Worker(models.Model):
    """A serving process. Its beat renews the lease on all of its sockets at once."""

    name = models.CharField(max_length=32, primary_key=True)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name


class Presence(models.Model):
    """One open socket of a named player at a table."""

    socket = models.CharField(max_length=32, primary_key=True)
    # Plain columns: a socket may outlive its worker's row, or its player's, by a moment.
    worker = models.CharField(max_length=32, db_index=True)
    table_id = models.BigIntegerField(db_index=True)
    player_id = models.BigIntegerField(db_index=True)

    def __str__(self) -> str:
        return f"Player {self.player_id} at table {self.table_id}"


class Heartbeat(models.Model):
    """One row. A gap in its beat is time for which the whole site was down."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Heartbeat at {self.at}"
