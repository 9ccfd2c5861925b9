import secrets
from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import now
from games.clubs.models import Club
from games.engine import Rules
from games.matches import boards
from games.matches.models import Match
from games.tables.models import DEFAULT_TURN_CLOCK, Status, Table, new_code
from games.tournaments.lists import LONGEST_NAME
from games.tournaments.outcomes import GameResult
from games.tournaments.pairing.meetings import Meeting

FORMAT_VERSION = 1
"""The version of the JSON columns of a tournament, its fixtures and its rulings."""


def new_secret() -> str:
    return secrets.token_hex(12)


class Format(models.TextChoices):
    KNOCKOUT = "knockout", _("Knockout")
    ROUND_ROBIN = "round_robin", _("Round robin")
    SWISS = "swiss", _("Swiss")
    DUPLICATE = "duplicate", _("Duplicate")


class Venue(models.TextChoices):
    ONLINE = "online", _("Online")
    REAL = "real", _("Real cards")


class TournamentQuerySet(models.QuerySet["Tournament"]):
    def of(self, player_id: int | None) -> "TournamentQuerySet":
        """The tournaments that a player organises, helps with or has entered."""
        if player_id is None:
            return self.none()
        entered = Competitor.objects.filter(player_id=player_id).values("tournament")
        helped = Tournament.objects.filter(helpers=player_id).values("pk")
        return self.filter(Q(organiser_id=player_id) | Q(pk__in=entered) | Q(pk__in=helped))

    def newest_first(self) -> "TournamentQuerySet":
        """Order by the latest change, with those that have ended last."""
        return self.order_by("finished", "-changed_at")


class Tournament(models.Model):
    code = models.CharField(max_length=10, unique=True, default=new_code)
    format_version = models.PositiveSmallIntegerField(default=FORMAT_VERSION)
    revision = models.PositiveBigIntegerField(default=0)
    name = models.CharField(max_length=60)
    starts_at = models.DateTimeField(null=True, blank=True)
    format = models.CharField(max_length=12, choices=Format)
    cards = models.CharField(max_length=6, choices=Venue, default=Venue.ONLINE)
    rounds = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Of a Swiss.")
    third_place = models.BooleanField(default=False)
    options = models.JSONField(default=dict, help_text="Every rule, resolved.")
    turn_clock = models.PositiveSmallIntegerField(default=DEFAULT_TURN_CLOCK)
    time_limit = models.PositiveSmallIntegerField(null=True, blank=True, help_text="Minutes.")
    wait = models.PositiveSmallIntegerField(default=5, help_text="Minutes before a walkover.")
    listed = models.BooleanField(default=False)
    closed = models.BooleanField(default=False, help_text="Only its organisers add pairs.")
    finished = models.BooleanField(default=False, help_text="Follows from its results.")
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="tournaments"
    )
    helpers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="helped_tournaments")
    club = models.ForeignKey("clubs.Club", models.SET_NULL, null=True, blank=True, related_name="+")
    club_closed = models.BooleanField(default=False, help_text="It stays as private as it was.")
    changed_at = models.DateTimeField(default=now)

    objects = TournamentQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(
                fields=["finished", "-changed_at"],
                condition=Q(listed=True),
                name="tournament_listed",
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tournaments:page", args=[self.code])

    @property
    def rules(self) -> Rules:
        return boards.RULES if self.format == Format.DUPLICATE else Rules(**self.options)

    @property
    def online(self) -> bool:
        return self.cards == Venue.ONLINE

    def is_open_to(self, player_id: int | None, secret: str = "") -> bool:
        """Whether they may see it. An unlisted club's is for members and those who take part."""
        return (
            (self.club_id is None and not self.club_closed)
            or self.listed
            or self.is_in_a_club_of(player_id)
            or Tournament.objects.of(player_id).filter(pk=self.pk).exists()
            or self.pairs.filter(secret=secret).exists()
        )

    def is_in_a_club_of(self, player_id: int | None) -> bool:
        theirs = Club.objects.of(player_id)
        return self.club_id is not None and theirs.filter(pk=self.club_id).exists()

    def is_run_by(self, player_id: int | None) -> bool:
        return player_id is not None and (
            player_id == self.organiser_id or self.helpers.filter(pk=player_id).exists()
        )


class Pair(models.Model):
    """An entry. It has one player while it waits for a partner."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="pairs")
    seed = models.PositiveIntegerField(help_text="Lower is better. There may be gaps.")
    secret = models.CharField(max_length=24, unique=True, default=new_secret)
    single = models.BooleanField(default=False, help_text="Wants a partner by lot.")
    checked_in = models.BooleanField(default=False)
    drawn = models.BooleanField(default=False, help_text="Is in the field.")
    withdrawn = models.BooleanField(default=False)

    class Meta:
        ordering = ["seed", "pk"]

    def __str__(self) -> str:
        return " & ".join(self.names)

    def get_absolute_url(self) -> str:
        """The pair's secret link."""
        return reverse("tournaments:pair", args=[self.tournament.code, self.secret])

    @property
    def names(self) -> list[str]:
        return [str(each) for each in self.competitors.all()]

    @property
    def player_ids(self) -> list[int]:
        return [each.player_id for each in self.competitors.all() if each.player_id]

    @property
    def unclaimed(self) -> list["Competitor"]:
        return [each for each in self.competitors.all() if not each.accepted]

    @property
    def complete(self) -> bool:
        return len(self.competitors.all()) == 2


class Competitor(models.Model):
    """A person in a pair, with or without an account."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="competitors")
    pair = models.ForeignKey(Pair, models.CASCADE, related_name="competitors")
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="tournament_places"
    )
    accepted = models.BooleanField(default=False, help_text="By the player, not by their name.")

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "player"], name="one_pair_each")
        ]

    def __str__(self) -> str:
        return self.name or gettext("Anonymous")


class Fixture(models.Model):
    """A game between two pairs, or a bye. Its pairs never change: another game takes its place."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="fixtures")
    round = models.PositiveSmallIntegerField()
    position = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Pair, models.CASCADE, related_name="+")
    second = models.ForeignKey(Pair, models.CASCADE, null=True, related_name="+")
    drawn_at = models.DateTimeField(default=now, help_text="Or reopened. Downtime moves it.")
    decided = models.BooleanField(default=False)
    outcome = models.JSONField(default=list, help_text="A packed `GameResult`.")

    real = models.BooleanField(default=False, help_text="Played with real cards.")
    reported = models.JSONField(default=list, help_text="A packed result, yet to be confirmed.")
    reporter = models.PositiveSmallIntegerField(null=True, help_text="A side.")

    to_call = models.BooleanField(default=False, help_text="Its table is yet to be opened.")
    belated = models.BooleanField(default=False, help_text="Called after its players had gone.")
    table = models.OneToOneField(Table, models.SET_NULL, null=True, related_name="+")
    match = models.OneToOneField(
        Match, models.SET_NULL, null=True, related_name="+", help_text="That gave its result."
    )
    boards = models.ForeignKey("matches.BoardSet", models.PROTECT, null=True, related_name="+")
    margins = models.JSONField(default=list, help_text="The first pair's, by board.")

    class Meta:
        ordering = ["round", "position"]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "round", "position"], name="one_game_to_a_position"
            )
        ]
        indexes = [
            models.Index(
                fields=["tournament"], condition=Q(decided=False, real=False), name="fixture_online"
            )
        ]

    def __str__(self) -> str:
        return f"{self.first} – {self.second}" if self.second else str(self.first)

    def get_absolute_url(self) -> str:
        return reverse("tournaments:game", args=[self.tournament.code, self.pk])

    @property
    def number(self) -> int:
        """The number of the game's table."""
        return self.position + 1

    @property
    def last_deal_at(self) -> datetime | None:
        """When its time is up. A belated game has no limit, as it may begin at any hour."""
        limit = self.tournament.time_limit
        return self.drawn_at + timedelta(minutes=limit) if limit and not self.belated else None

    @property
    def playing(self) -> bool:
        return not self.decided and self.table is not None and self.table.status == Status.PLAYING

    @property
    def sides(self) -> list[tuple[Pair, int | None, bool]]:
        """Each pair, its tokens, and whether it won."""
        result = self.result
        return [
            (pair, result.score[side] if result.score else None, side == result.side)
            for side, pair in enumerate(self.pairs)
        ]

    @property
    def pairs(self) -> list[Pair]:
        return [self.first, self.second] if self.second else [self.first]

    @property
    def result(self) -> GameResult:
        return GameResult.unpacked(self.outcome)

    @property
    def report(self) -> GameResult:
        return GameResult.unpacked(self.reported)

    @property
    def reported_walkover_to(self) -> Pair | None:
        report = self.report
        return None if report.score or report.side is None else self.pairs[report.side]

    @property
    def meeting(self) -> Meeting:
        result, first, second = self.result, self.first_id, self.second_id
        winner = None if result.side is None else (first, second)[result.side]
        outcome = self.decided, winner, result.score, self.boards_id, tuple(self.margins)
        return Meeting(self.round, self.position, first, second, *outcome)


class GamePad(models.Model):
    """The score pad that one pair keeps for a game with real cards."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="pads")
    pair = models.ForeignKey(Pair, models.CASCADE, related_name="pads")
    pad = models.OneToOneField("scorepad.Pad", models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["fixture", "pair"], name="one_pad_a_pair")]

    def __str__(self) -> str:
        return f"Pad {self.pad_id} of game {self.fixture_id}"


class RulingQuerySet(models.QuerySet["Ruling"]):
    def with_names(self) -> "RulingQuerySet":
        named = self.prefetch_related("by", "first__competitors", "second__competitors")
        return named.order_by("-pk")


class Ruling(models.Model):
    """A line of a tournament's log."""

    class Measure(models.TextChoices):
        ENTERED = "entered", _("Result entered")
        CORRECTED = "corrected", _("Result corrected")
        REOPENED = "reopened", _("Game reopened")
        DISCARDED = "discarded", _("Game set aside")
        WITHDRAWN = "withdrawn", _("Pair withdrawn")
        ADMITTED = "admitted", _("Pair let in")
        REPLACED = "replaced", _("Player replaced")

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="rulings")
    measure = models.CharField(max_length=10, choices=Measure)
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(default=now)
    round = models.PositiveSmallIntegerField(null=True)
    first = models.ForeignKey(Pair, models.CASCADE, related_name="+")
    second = models.ForeignKey(Pair, models.CASCADE, null=True, related_name="+")
    before = models.JSONField(default=list, help_text="A packed `GameResult`.")
    after = models.JSONField(default=list)

    objects = RulingQuerySet.as_manager()

    def __str__(self) -> str:
        return self.get_measure_display()

    @property
    def results(self) -> list[GameResult]:
        return [GameResult.unpacked(each) for each in (self.before, self.after) if each]
