from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts import names
from games.chat.phrases import Phrase
from games.matches.models import Match
from games.tables.models import Table

MAX_LENGTH = 200


class Words(models.Model):
    """What somebody said: typed text, or else a stock phrase."""

    text = models.CharField(max_length=MAX_LENGTH, blank=True)
    phrase = models.CharField(max_length=16, choices=Phrase, blank=True)
    at = models.DateTimeField()

    class Meta:
        abstract = True

    @property
    def wording(self) -> str:
        return self.get_phrase_display() if self.phrase else self.text


class Message(Words):
    table = models.ForeignKey(Table, models.CASCADE, related_name="messages", db_index=False)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="messages", db_index=False
    )
    hidden = models.BooleanField(default=False, help_text="By a moderator.")

    class Meta:
        indexes = [
            models.Index(fields=["table", "-id"], name="chat_of_table"),
            models.Index(fields=["player", "-id"], name="chat_of_player"),
        ]

    def __str__(self) -> str:
        # The admin's log keeps this for ever, so it must not hold the words.
        return f"Message {self.pk}"


class ReportQuerySet(models.QuerySet["Report"]):
    def waiting(self) -> "ReportQuerySet":
        return self.filter(settled_at=None)


class Report(models.Model):
    NOTE_LENGTH = 500

    class Reason(models.TextChoices):
        CHAT = "chat", _("Abuse or spam in the chat")
        NAME = "name", _("An offensive name")
        PLAY = "play", _("Cheating or spoiling the match")
        OTHER = "other", _("Something else")

    class Outcome(models.TextChoices):
        DISMISSED = "dismissed", "No action"
        HIDDEN = "hidden", "Messages hidden"
        MUTED = "muted", "Muted"
        BANNED = "banned", "Banned"
        RENAMED = "renamed", "Name replaced"

    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reports_made"
    )
    accused = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reports")
    accused_name = models.CharField("name at the time", max_length=names.MAX_LENGTH)
    reason = models.CharField(max_length=8, choices=Reason)
    note = models.CharField(max_length=NOTE_LENGTH, blank=True)
    table = models.ForeignKey(Table, models.SET_NULL, null=True, blank=True, related_name="+")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField("reported")
    outcome = models.CharField(max_length=10, choices=Outcome, blank=True)
    settled_at = models.DateTimeField("settled", null=True, blank=True)
    settled_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )

    objects = ReportQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(fields=["created_at"], condition=Q(settled_at=None), name="report_waiting")
        ]

    def __str__(self) -> str:
        return f"Report about {self.accused_name}"

    def echoes(self) -> ReportQuerySet:
        """Other players' waiting reports of the same thing at the same table."""
        same = Report.objects.waiting().filter(
            accused_id=self.accused_id, reason=self.reason, table__isnull=False
        )
        return same.filter(table=self.table).exclude(pk=self.pk)


class Quote(Words):
    """A copy of a message, which stays with its report when the table's chat is cleared."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="quotes")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    message = models.ForeignKey(Message, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Quote {self.pk} of report {self.report_id}"
