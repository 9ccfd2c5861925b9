from datetime import datetime
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from accounts import lookalikes, names
from games.prepared import prepared

TABLE_DEFAULTS_VERSION = 1


def now() -> datetime:
    """A default that looks `timezone.now` up when called, so that an injected clock is obeyed."""
    return timezone.now()


class Players(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(username=names.fold(username or ""))

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        name = names.checked(username)
        skeleton = lookalikes.skeleton(name)
        taken = self.filter(skeleton=skeleton).exists()
        player = self.model(
            name=name,
            username=names.fold(name),
            skeleton=None if taken else skeleton,
            ranked=not names.is_generic(name),
            is_staff=True,
            is_superuser=True,
        )
        player.set_password(password)
        player.save(using=self._db)
        return player


class Player(AbstractBaseUser, PermissionsMixin):
    name = models.CharField(max_length=names.MAX_LENGTH)
    username = models.CharField(  # noqa: DJ001 (only NULLs may repeat in a unique column)
        "name",
        max_length=names.MAX_KEY_LENGTH,
        unique=True,
        null=True,
        help_text="The name with case, Unicode form and invisible characters folded away. "
        "Generic names are shared, and have none.",
    )
    skeleton = models.TextField(  # noqa: DJ001
        unique=True,
        null=True,
        editable=False,
        help_text="What the name looks like. None for a generic name, or an old look-alike.",
    )
    renamed_from = models.CharField(
        max_length=names.MAX_LENGTH, blank=True, help_text="By a moderator, until they are told."
    )
    offered_keeping = models.BooleanField(
        default=False, help_text="Has been offered a password or a link, to keep the name."
    )
    ranked = models.BooleanField(default=True, help_text="Generic names are unranked.")
    is_staff = models.BooleanField(default=False, help_text="May log in to the admin.")
    language = models.CharField(max_length=8, blank=True, help_text="Blank: the browser's.")
    preferences = models.JSONField(default=dict, blank=True)
    table_defaults = models.JSONField(default=dict, blank=True)
    has_played = models.BooleanField(default=False, help_text="Has finished a match.")
    created_at = models.DateTimeField(default=now)
    last_seen_at = models.DateTimeField(default=now)
    changed_at = models.DateTimeField(default=now, db_index=True)

    objects: ClassVar[Players] = Players()

    USERNAME_FIELD = "username"

    def __str__(self) -> str:
        return self.name

    def get_short_name(self) -> str:
        return self.name

    @property
    def last_choices(self) -> dict[str, Any]:
        """The `table_defaults`, or nothing if a newer release stored them."""
        known = self.table_defaults.get("version") == TABLE_DEFAULTS_VERSION
        return self.table_defaults if known else {}


class SanctionQuerySet(models.QuerySet["Sanction"]):
    def in_force(self, at: datetime | None = None) -> "SanctionQuerySet":
        return self.filter(Q(until=None) | Q(until__gt=at or timezone.now()), lifted_at=None)


class Sanction(models.Model):
    """A moderator's mute (no chat) or ban (no play)."""

    class Kind(models.TextChoices):
        MUTE = "mute", "Mute"
        BAN = "ban", "Ban"

    player = models.ForeignKey(Player, models.CASCADE, related_name="sanctions")
    kind = models.CharField(max_length=4, choices=Kind)
    reason = models.CharField(max_length=200, help_text="The player reads this.")
    until = models.DateTimeField(null=True, blank=True, help_text="Blank: for good.")
    created_at = models.DateTimeField(default=now)
    created_by = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    lifted_at = models.DateTimeField(null=True, blank=True)

    objects = SanctionQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.get_kind_display()} of {self.player}"


class HeldName(models.Model):
    """The name of an account that was deleted under a mute or a ban. Nobody may take it yet."""

    digest = models.CharField(max_length=64, db_index=True, help_text="Of its skeleton.")
    until = models.DateTimeField(null=True, help_text="Blank: for good.")

    def __str__(self) -> str:
        return f"A name held until {self.until}"


class Ignore(models.Model):
    """One player has muted or blocked another, for themselves only."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="ignores")
    ignored = models.ForeignKey(Player, models.CASCADE, related_name="+")
    blocked = models.BooleanField(default=False, help_text="Play now also keeps the two apart.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "ignored"], name="ignore_once"),
            models.CheckConstraint(condition=~Q(player=F("ignored")), name="ignore_others_only"),
        ]

    def __str__(self) -> str:
        return f"{self.player} ignores {self.ignored}"


class SiteSettings(models.Model):
    """The one row of switches that moderators set."""

    ROW = 1

    notice = models.CharField(
        "site-wide notice", max_length=300, blank=True, help_text="Shown on every page."
    )
    restrict_new_names = models.BooleanField(
        "keep brand-new names to stock phrases",
        default=False,
        help_text="At listed tables, names less than a day old can send stock phrases only.",
    )

    class Meta:
        verbose_name = verbose_name_plural = "site settings"
        constraints = [models.CheckConstraint(condition=Q(id=1), name="one_site_settings_row")]

    def __str__(self) -> str:
        return "Site settings"

    @classmethod
    def current(cls) -> "SiteSettings":
        return next(iter(_site_settings()), None) or cls(pk=cls.ROW)


@prepared
def _site_settings() -> models.QuerySet[SiteSettings]:
    return SiteSettings.objects.filter(pk=SiteSettings.ROW)


class LoginLink(models.Model):
    """A one-time link. Only its digest is kept, so a copy of the database logs nobody in."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    recovery = models.BooleanField(default=False, help_text="Made by a moderator.")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Login link for {self.player}"


class Tally(models.Model):
    """A rate limit's count for one key, in the present window."""

    key = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField()
    resets_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"{self.count} until {self.resets_at}"


class Submission(models.Model):
    """A form that was sent lately, with the redirect that answered it."""

    digest = models.CharField(max_length=64, primary_key=True)
    browser = models.CharField(max_length=64, help_text="A digest of its CSRF cookie.")
    location = models.TextField(blank=True, help_text="Blank while the view runs.")
    cookies = models.TextField(blank=True, help_text="Set-Cookie values, one a line.")
    at = models.DateTimeField(default=now, db_index=True)

    def __str__(self) -> str:
        return f"Submission at {self.at}"
