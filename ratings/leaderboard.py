"""Who stands where."""

from dataclasses import dataclass

from django.core.paginator import Page
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Sanction
from ratings.models import Rating
from ratings.paging import nearest_page

GAMES = {4: _("Four players"), 3: _("Three players"), 2: _("Two players")}
PER_PAGE = 20
IN_LOBBY = 5
_ORDER = ("-board_points", "player_id")  # of equal ratings, the older name first


@dataclass(frozen=True, slots=True)
class Line:
    place: int
    player_id: int
    name: str
    points: int
    matches: int
    provisional: bool

    @property
    def page(self) -> int:
        return (self.place - 1) // PER_PAGE + 1


@dataclass(frozen=True, slots=True)
class Board:
    players: int = 4
    provisional: bool = False
    this_month: bool = False

    def page(self, number: str | None) -> "Page[Line]":
        return nearest_page(number, self._ratings().count(), PER_PAGE, self.lines)

    def lines(self, first: int, end: int) -> list[Line]:
        # The rows that are skipped to reach a late page are then never joined to their players.
        wanted = Rating.objects.filter(pk__in=self._ratings().values("pk")[first:end])
        rows = wanted.values_list("player", "player__name", "board_points", "matches")
        return [
            Line(place, *row, self.provisional)
            for place, row in enumerate(rows.order_by(*_ORDER), first + 1)
        ]

    def line_of(self, rating: Rating) -> Line | None:
        """None if the player is not on this board."""
        name = self._ratings().filter(pk=rating.pk).values_list("player__name", flat=True).first()
        if name is None:
            return None
        points, who = rating.board_points, rating.player_id
        ahead = self._ratings().filter(
            Q(board_points__gt=points) | Q(player__lt=who), board_points__gte=points
        )
        return Line(ahead.count() + 1, who, name, points, rating.matches, self.provisional)

    def _ratings(self) -> QuerySet[Rating]:
        banned = Sanction.objects.in_force().filter(kind=Sanction.Kind.BAN).values("player")
        ratings = Rating.objects.filter(
            # `__in`, because Django writes a plain boolean test in a way that SQLite cannot index.
            provisional__in=[self.provisional],
            players=self.players,
            listed=True,
        ).exclude(player__in=banned)
        if self.this_month:
            month = timezone.localtime().replace(day=1, hour=0, minute=0, second=0, microsecond=0)
            ratings = ratings.filter(played_at__gte=month)
        return ratings.order_by(*_ORDER)


def top() -> tuple[Line, ...]:
    """For the lobby. Provisional players fill the places that a new site has free."""
    lines = Board().lines(0, IN_LOBBY)
    if len(lines) < IN_LOBBY:
        lines += Board(provisional=True).lines(0, IN_LOBBY - len(lines))
    return tuple(lines)
