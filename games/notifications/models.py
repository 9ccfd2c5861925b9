from django.conf import settings
from django.db import models

from games.notifications.kinds import KINDS

WORDS_VERSION = 1
LONGEST_ENDPOINT = 1000
DEVICE = "push_device"
"""The session's key for this browser's `Device`."""


class NotificationQuerySet(models.QuerySet["Notification"]):
    def readable(self) -> "NotificationQuerySet":
        """The notifications, less those of a removed feature or of a newer release."""
        return self.filter(kind__in=list(KINDS), words_version__lte=WORDS_VERSION)

    def unread(self) -> "NotificationQuerySet":
        return self.readable().filter(read=False)


class Notification(models.Model):
    """Something that a player is told: a kind with its words, worded when it is read."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="notifications", db_index=False
    )
    kind = models.CharField(max_length=20)
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    words = models.JSONField(default=dict)
    words_version = models.PositiveSmallIntegerField(default=WORDS_VERSION)
    path = models.CharField(max_length=200, db_index=True)
    once = models.CharField(max_length=80, help_text="Names the occasion, which is told once.")
    at = models.DateTimeField()
    read = models.BooleanField(default=False)

    objects = NotificationQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "kind", "once"], name="told_once")]

    def __str__(self) -> str:
        return f"Notification {self.pk} of {self.kind}"

    @property
    def wording(self) -> str:
        words: dict[str, object] = {"name": self.by.name if self.by else ""} | self.words
        return str(KINDS[self.kind].wording) % words


class SilencedKind(models.Model):
    """A kind of notification that a player has switched off."""

    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="silences", db_index=False
    )
    kind = models.CharField(max_length=20)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "kind"], name="silenced_once")]

    def __str__(self) -> str:
        return f"Player {self.player_id} has silenced {self.kind}"


class Device(models.Model):
    """A browser's subscription to Web Push."""

    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="devices")
    endpoint = models.CharField(max_length=LONGEST_ENDPOINT, unique=True)
    p256dh = models.CharField(max_length=90)
    auth = models.CharField(max_length=30)
    language = models.CharField(max_length=8, help_text="For a player who has chosen none.")
    subscribed_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Device {self.pk} of player {self.player_id}"


class Push(models.Model):
    """The outbox: a notification that one device has yet to be sent."""

    notification = models.ForeignKey(Notification, models.CASCADE, related_name="+")
    device = models.ForeignKey(Device, models.CASCADE, related_name="+")
    due_at = models.DateTimeField(db_index=True)
    tries = models.PositiveSmallIntegerField(default=0)

    class Meta:
        verbose_name_plural = "pushes"

    def __str__(self) -> str:
        return f"Push {self.pk}"
