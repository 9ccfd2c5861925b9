"""Who stands where."""

from dataclasses import dataclass
from functools import cached_property

from django.core.paginator import Page
from django.db.models import Count, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from accounts.models import Sanction
from ratings.models import Rating
from ratings.paging import nearest_page

GAMES = {4: _("Four players"), 3: _("Three players"), 2: _("Two players")}
PER_PAGE = 20
IN_LOBBY = 5
MEDALS = 3
_ORDER = ("-board_points", "-points", "player_id")  # of equal ratings, the older name first


@dataclass(frozen=True, slots=True)
class LeaderboardRow:
    place: int
    player_id: int
    name: str
    points: int
    matches: int
    provisional: bool

    @property
    def experience(self) -> str:
        """The count of matches in words. `blocktranslate` took a tenth of the page's time."""
        wording = ngettext("%(matches)s match", "%(matches)s matches", self.matches)
        return wording % {"matches": self.matches}

    @property
    def medal(self) -> bool:
        return self.place <= MEDALS and not self.provisional

    @property
    def page(self) -> int:
        return (self.place - 1) // PER_PAGE + 1


@dataclass(frozen=True)
class Board:
    """A leaderboard. Make one for each request: it keeps the time, for bans and the month."""

    players: int = 4
    provisional: bool = False
    this_month: bool = False

    def page(self, number: str | None) -> "Page[LeaderboardRow]":
        return nearest_page(number, self._ratings.count(), PER_PAGE, self.lines)

    def lines(self, first: int, end: int) -> list[LeaderboardRow]:
        wanted = self._ratings[first:end]
        if first:
            # The rows that are skipped to reach a late page are then never joined to their players.
            wanted = Rating.objects.filter(pk__in=wanted.values("pk")).order_by(*_ORDER)
        rows = wanted.values_list("player", "player__name", "board_points", "matches")
        return [
            LeaderboardRow(place, *row, self.provisional)
            for place, row in enumerate(rows, first + 1)
        ]

    def line_of(self, rating: Rating, name: str) -> LeaderboardRow | None:
        """The player's row, or None if they are not on this board."""
        points, who = rating.board_points, rating.player_id
        no_lower = Q(points__gt=rating.points) | Q(points=rating.points, player__lte=who)
        down_to_them = self._ratings.filter(
            Q(board_points__gt=points) | no_lower, board_points__gte=points
        ).aggregate(place=Count("*"), present=Count("player", filter=Q(player=who)))
        if not down_to_them["present"]:
            return None
        return LeaderboardRow(
            down_to_them["place"], who, name, points, rating.matches, self.provisional
        )

    @cached_property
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


def top() -> tuple[LeaderboardRow, ...]:
    """The lobby's leaders. Provisional players fill the places that a new site has free."""
    lines = Board().lines(0, IN_LOBBY)
    if len(lines) < IN_LOBBY:
        lines += Board(provisional=True).lines(0, IN_LOBBY - len(lines))
    return tuple(lines)
