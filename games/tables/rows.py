"""The rows that are read for every change to a table."""

from typing import Any

from django.db.models import QuerySet

from games.prepared import prepared
from games.tables.models import Notice, Presence, Seat, Status, Table, Visit, Vote

RECENT_NOTICES = 12


def table(table_id: int) -> Table:
    """With its match. Raises `Table.DoesNotExist`."""
    if found := _tables(table_id):
        return found[0]
    raise Table.DoesNotExist


@prepared
def _tables(table_id: int) -> QuerySet[Table]:
    return Table.objects.filter(pk=table_id).select_related("match")


@prepared
def open_tables(code: str) -> QuerySet[Table]:
    return Table.objects.filter(code=code).exclude(status=Status.CLOSED)


@prepared
def seats(table_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(table_id=table_id).select_related("player")


@prepared
def visits(table_id: int) -> QuerySet[Visit]:
    return Visit.objects.filter(table_id=table_id).select_related("player").order_by("pk")


def vote(table_id: int) -> Vote | None:
    return next(iter(_votes(table_id)), None)


@prepared
def _votes(table_id: int) -> QuerySet[Vote]:
    return Vote.objects.filter(table_id=table_id)


@prepared
def present(table_id: int) -> QuerySet[Presence, int]:
    return Presence.objects.filter(table_id=table_id).values_list("player_id", flat=True)


@prepared
def notices(table_id: int) -> QuerySet[Notice, tuple[Any, ...]]:
    """The latest first."""
    recent = Notice.objects.filter(table_id=table_id).order_by("-pk")[:RECENT_NOTICES]
    return recent.values_list("pk", "key", "player", "player__name", "arguments", "at")
