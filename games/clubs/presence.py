"""Which members are at the club now: on its pages, or at its tables."""

from django.db.models import QuerySet

from games.clubs.models import Attendance, Club
from games.tables.models import Presence, Seat, Status, Table, Worker


def open_tables(club: Club) -> QuerySet[Table]:
    return Table.objects.filter(of_club__club=club).exclude(status=Status.CLOSED)


def on_its_pages(club: Club) -> set[int]:
    sockets = Attendance.objects.filter(member__club=club, worker__in=Worker.objects.values("pk"))
    return set(sockets.values_list("member__player", flat=True))


def at(tables: QuerySet[Table]) -> set[int]:
    sockets = Presence.objects.filter(table_id__in=tables.values("pk"))
    return set(sockets.values_list("player_id", flat=True))


def here(club: Club) -> set[int]:
    return on_its_pages(club) | at(open_tables(club))


def playing(club: Club) -> set[int]:
    """The members in a match that is going on. One that all have left holds nobody."""
    going_on = open_tables(club).filter(
        status=Status.PLAYING, seats__player__isnull=False, seats__away=False
    )
    seats = Seat.objects.filter(table__in=going_on, player__isnull=False)
    return set(seats.values_list("player", flat=True))
