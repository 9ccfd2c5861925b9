"""The lobby's list of tables, which is the same for every viewer."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, Q

from games.board.chairs import Chair
from games.board.summary import TableSummary
from games.live.regions import Region
from games.tables.models import Seat, Status, Table
from ratings import leaderboard

MOST_OPEN = 24
MOST_RUNNING = 12


@dataclass(frozen=True, slots=True)
class Listing(TableSummary):
    playing: bool

    @property
    def people(self) -> list[Chair]:
        return [chair for chair in self.chairs if chair.occupant and not chair.occupant.level]

    @property
    def free(self) -> int:
        """How many seats are free. Between matches, a person may take a bot's."""
        return 0 if self.playing else len(self.chairs) - len(self.people)


@dataclass(frozen=True, slots=True)
class OpenTables(Region):
    template = "lobby/open_tables.html"
    element = "open-tables"
    fleeting = True

    listings: tuple[Listing, ...]


@dataclass(frozen=True, slots=True)
class RunningTables(Region):
    template = "lobby/running_tables.html"
    element = "running-tables"
    fleeting = True

    listings: tuple[Listing, ...]


@dataclass(frozen=True, slots=True)
class Crowd(Region):
    template = "lobby/crowd.html"
    element = "crowd"

    playing: int


@dataclass(frozen=True, slots=True)
class Leaders(Region):
    template = "ratings/leaders.html"
    element = "leaders"
    fleeting = True

    lines: tuple[leaderboard.LeaderboardRow, ...]


def regions() -> list[Region]:
    listed = Table.objects.filter(listed=True, host__isnull=False)
    between = listed.filter(status__in=[Status.WAITING, Status.FINISHED])
    here = Count("seats", filter=Q(seats__player__isnull=False, seats__away=False))
    fullest = between.annotate(here=here).order_by("-status", "-here", "pk")[:MOST_OPEN]
    newest = listed.filter(status=Status.PLAYING).order_by("-pk")[:MOST_RUNNING]
    # Oldest first, so that a table does not move from under a finger whenever somebody sits.
    shown = listings(sorted([*fullest, *newest], key=lambda table: table.pk))
    playing = Seat.objects.filter(
        table__in=listed.filter(status=Status.PLAYING), player__isnull=False, away=False
    )
    return [
        OpenTables(tuple(each for each in shown if each.free)),
        RunningTables(tuple(each for each in shown if each.playing)),
        Crowd(playing.count()),
        Leaders(leaderboard.top()),
    ]


def listings(tables: Sequence[Table]) -> list[Listing]:
    return Listing.of_each(tables, lambda table: {"playing": table.status == Status.PLAYING})


def held_seats(player_id: int) -> list[Table]:
    """Where the player has a seat: matches in progress first, and then the latest."""
    tables = Table.objects.filter(seats__player_id=player_id).exclude(status=Status.CLOSED)
    held = [
        table
        for table in tables.order_by("-changed_at")
        if table.status == Status.PLAYING or not table.terms.solo
    ]
    return sorted(held, key=lambda table: (table.status != Status.PLAYING, table.terms.solo))
