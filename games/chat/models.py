from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts import names
from games.chat.phrases import Phrase
from games.matches.models import Match
from games.tables.models import Table, new_code

MAX_LENGTH = 200


def conversation_group(conversation_id: int) -> str:
    return f"conversation.{conversation_id}"


class Conversation(models.Model):
    """A chat away from any table. The feature that holds it decides who reads and speaks."""

    code = models.CharField(max_length=10, unique=True, default=new_code)

    def __str__(self) -> str:
        return f"Conversation {self.pk}"

    @property
    def holder(self) -> models.Model:
        """The feature's row that has this for its chat."""
        ties = (tie.name for tie in self._meta.related_objects if tie.one_to_one)
        holder: models.Model = next(getattr(self, tie) for tie in ties if hasattr(self, tie))
        return holder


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
    table = models.ForeignKey(
        Table, models.CASCADE, null=True, related_name="messages", db_index=False
    )
    conversation = models.ForeignKey(
        Conversation, models.CASCADE, null=True, related_name="messages", db_index=False
    )
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="messages", db_index=False
    )
    hidden = models.BooleanField(default=False, help_text="By a moderator.")
    nudge = models.BooleanField(default=False, db_default=False, editable=False)

    class Meta:
        indexes = [
            models.Index(fields=["table", "-id"], name="chat_of_table"),
            models.Index(fields=["player", "-id"], name="chat_of_player"),
            models.Index(
                fields=["conversation", "-id"],
                condition=Q(conversation__isnull=False),
                name="chat_of_conversation",
            ),
        ]

    def __str__(self) -> str:
        # The admin's log keeps this for ever, so it must not hold the words.
        return f"Message {self.pk}"

    @property
    def place(self) -> models.Model:
        """Where it was said."""
        place = self.conversation.holder if self.conversation else self.table
        assert place is not None
        return place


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
        CLUB = "club", _("An offensive club name")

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
    conversation = models.ForeignKey(
        Conversation, models.SET_NULL, null=True, blank=True, related_name="+"
    )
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
        """Other players' waiting reports of the same thing in the same place."""
        same = Report.objects.waiting().filter(accused_id=self.accused_id, reason=self.reason)
        there = same.filter(table=self.table, conversation=self.conversation)
        return there.exclude(table=None, conversation=None).exclude(pk=self.pk)


class Quote(Words):
    """A copy of a message, which stays with its report when the table's chat is cleared."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="quotes")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    message = models.ForeignKey(Message, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Quote {self.pk} of report {self.report_id}"
