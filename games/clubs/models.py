import secrets
from datetime import timedelta

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from accounts import names
from games.chat.models import Conversation, conversation_group
from games.clubs.rotation import Lineups
from games.clubs.schedule import Schedule
from games.engine import Rules
from games.matches.models import Match
from games.tables.models import DEFAULT_TURN_CLOCK, Table, new_code

FORMAT_VERSION = 1
"""The version of a club's JSON columns, and of its nights'."""

MOST_MEMBERS = 500
NIGHT_ENDS_AFTER = timedelta(hours=6)
"""The gap that ends a night. No date will do, because members live in many time zones."""


def new_invitation() -> str:
    return secrets.token_hex(10)


class ClubQuerySet(models.QuerySet["Club"]):
    def of(self, player_id: int | None) -> "ClubQuerySet":
        """A player's clubs, less any that a newer release has stored."""
        if player_id is None:
            return self.none()
        return self.filter(members__player_id=player_id, format_version__lte=FORMAT_VERSION)


class Club(models.Model):
    code = models.CharField(max_length=10, unique=True, default=new_code)
    invitation = models.CharField(max_length=20, unique=True, default=new_invitation)
    name = models.CharField(max_length=names.MAX_LENGTH)
    named_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    barred = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="+", help_text="Removed, until the link is renewed."
    )
    conversation = models.OneToOneField(Conversation, models.CASCADE, related_name="club")
    format_version = models.PositiveSmallIntegerField(default=FORMAT_VERSION)
    options = models.JSONField(help_text="Every rule, resolved.")
    turn_clock = models.PositiveSmallIntegerField(default=DEFAULT_TURN_CLOCK)
    bots_fill_in = models.BooleanField(default=False, help_text="Or else the odd ones sit out.")
    call_link = models.URLField(max_length=300, blank=True)
    created_at = models.DateTimeField("founded")
    changed_at = models.DateTimeField()

    night_day = models.DateField(null=True)
    night_time = models.TimeField(null=True)
    night_zone = models.CharField(max_length=64, blank=True)
    weekly = models.BooleanField(default=True)
    unannounced_night = models.DateTimeField(null=True, db_index=True, help_text="Its start.")

    objects = ClubQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("clubs:club", args=[self.code])

    @property
    def group(self) -> str:
        """The group of the club's live pages, which is also its chat's."""
        return conversation_group(self.conversation_id)

    @property
    def invitation_url(self) -> str:
        return reverse("clubs:invitation", args=[self.invitation])

    @property
    def rules(self) -> Rules:
        return Rules(**self.options)

    @property
    def schedule(self) -> Schedule | None:
        if self.night_day is None or self.night_time is None:
            return None
        return Schedule(self.night_day, self.night_time, self.night_zone, self.weekly)

    def unconfirmed(self) -> "models.QuerySet[ClubMatch]":
        return self.matches.filter(pending=True, match=None)

    def nicknames(self) -> dict[int, str]:
        return dict(self.members.exclude(nickname="").values_list("player", "nickname"))


class MemberQuerySet(models.QuerySet["Member"]):
    def find(self, code: str, player_id: int | None) -> "Member | None":
        clubs = Club.objects.of(player_id).filter(code=code.lower())
        return (
            self.filter(club__in=clubs, player=player_id).select_related("club", "player").first()
        )


class Member(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    nickname = models.CharField(max_length=names.MAX_LENGTH, blank=True)
    owner = models.BooleanField(default=False)
    notified = models.BooleanField(default=True)
    called_to = models.ForeignKey(
        Table, models.SET_NULL, null=True, related_name="+", help_text="Until they have gone there."
    )
    joined_at = models.DateTimeField()

    objects = MemberQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="member_once")]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.nickname or self.player.name


class Attendance(models.Model):
    """One open socket of a member's club page. It counts only while its worker lives."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="attendances")
    worker = models.CharField(max_length=32)

    def __str__(self) -> str:
        return f"Member {self.member_id} is here"


class Season(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveIntegerField()
    began_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "number"], name="season_once")]
        get_latest_by = "number"

    def __str__(self) -> str:
        return f"Season {self.number} of club {self.club_id}"


class Night(models.Model):
    """A stretch of play with no long gap in it, scheduled or not."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="nights")
    began_at = models.DateTimeField()
    last_at = models.DateTimeField()
    seated = models.JSONField(default=list, help_text="Each round's tables and sitters-out.")

    def __str__(self) -> str:
        return f"Night {self.pk} of club {self.club_id}"

    @property
    def is_over(self) -> bool:
        return timezone.now() - self.last_at >= NIGHT_ENDS_AFTER

    @property
    def rounds(self) -> list[Lineups]:
        return [
            Lineups(tuple(map(tuple, each["tables"])), tuple(each["sitting_out"]))
            for each in self.seated
        ]


class ClubTable(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="tables")
    table = models.OneToOneField(Table, models.CASCADE, related_name="of_club")
    round = models.PositiveSmallIntegerField(null=True, help_text="If a night's seating made it.")

    def __str__(self) -> str:
        return f"Table {self.table_id} of club {self.club_id}"


class ClubMatch(models.Model):
    """A match in a club's tally: made at its start or hand-in, and given a night when counted."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="matches", db_index=False)
    match = models.OneToOneField(
        Match, models.CASCADE, null=True, related_name="of_club", help_text="None: real cards."
    )
    source = models.CharField(max_length=20, blank=True, help_text="The score pad's code.")
    confirming_side = models.PositiveSmallIntegerField(null=True, help_text="Of real cards.")
    pending = models.BooleanField(default=True)
    night = models.ForeignKey(Night, models.CASCADE, null=True, related_name="matches")
    season = models.ForeignKey(Season, models.CASCADE, null=True, related_name="matches")
    ended_at = models.DateTimeField(null=True, help_text="Only of a match that has a result.")
    score = models.JSONField(default=list, help_text="By side.")

    class Meta:
        indexes = [
            models.Index(fields=["club", "-ended_at"], name="matches_of_club"),
            models.Index(fields=["match"], condition=Q(pending=True), name="club_match_pending"),
        ]

    def __str__(self) -> str:
        return f"Match {self.pk} of club {self.club_id}"


class Share(models.Model):
    """What one club match adds to one player's tally.

    It takes its match's club and season when that is counted, so that an index alone gives sums.
    """

    club = models.ForeignKey(Club, models.CASCADE, null=True, related_name="shares", db_index=False)
    season = models.ForeignKey(Season, models.CASCADE, null=True, related_name="+", db_index=False)
    of = models.ForeignKey(ClubMatch, models.CASCADE, related_name="shares", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="club_shares")
    partner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    side = models.PositiveSmallIntegerField()
    won = models.BooleanField()
    tokens = models.PositiveSmallIntegerField()
    conceded = models.PositiveSmallIntegerField()
    kapothis = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["of", "player"], name="one_share_each")]
        indexes = [
            models.Index(
                fields=[
                    *("club", "player", "partner", "season", "of"),
                    *("side", "won", "tokens", "conceded", "kapothis"),
                ],
                name="shares_summed",
            )
        ]

    def __str__(self) -> str:
        return f"Share of player {self.player_id} in club match {self.of_id}"
