"""What the site does to a table: for a moderator, for an account, or when a match is won."""

from contextlib import suppress
from dataclasses import replace

from django.utils import timezone

from games.matches.refusal import NOT_NOW, Refused
from games.matches.steps import Ending
from games.tables import waits
from games.tables.models import Notice, Seat, Status, Table, Visit
from games.tables.services.locking import Closed, sitting_at


def conclude(table_id: int) -> None:
    """Show the result, once the deal that won the match has been seen."""
    with sitting_at(table_id) as sitting:
        if sitting.playing and (ending := sitting.game.due_ending):
            sitting.finish(ending)


def abort(table_id: int) -> None:
    """End the match in play, unrated."""
    with sitting_at(table_id) as sitting:
        sitting.finish(Ending.ABORTED)
        sitting.tell(Notice.Key.ABORTED)


def close(table_id: int) -> None:
    with sitting_at(table_id) as sitting:
        sitting.close()


def rename_home(home: str, name: str) -> None:
    """Change the name on the way back, at every open table whose players leave to this path."""
    tables = Table.objects.exclude(status=Status.CLOSED).filter(stored_terms__home=home)
    for table_id in tables.order_by("pk").values_list("pk", flat=True):
        with suppress(Closed), sitting_at(table_id) as sitting:
            if sitting.table.readable:
                sitting.table.terms = replace(sitting.table.terms, home_name=name)


def remove_player(table_id: int, player_id: int) -> None:
    """Remove a player for good. Mid-match they have left, and a bot plays on."""
    with sitting_at(table_id) as sitting:
        seat = sitting.find(player_id)
        if seat is None:
            raise Refused(NOT_NOW)
        sitting.unseat(seat, Notice.Key.REMOVED)


def unseat_everywhere(player_id: int) -> None:
    """Take a player from every seat and queue, for a ban or a deleted account."""
    Visit.objects.filter(player_id=player_id, kind=Visit.Kind.WAITING).delete()
    for table_id in tables_of(player_id):
        with suppress(Closed), sitting_at(table_id) as sitting:
            if seat := sitting.find(player_id):
                sitting.unseat(seat, Notice.Key.LEFT)


def clear_dead_tables() -> int:
    """Delete tables that nobody has used for a month, with their chat. Their matches stay."""
    dead = Table.objects.filter(changed_at__lt=timezone.now() - waits.DEAD_TABLE, host=None)
    return dead.delete()[1].get(Table._meta.label, 0)


def tables_of(player_id: int) -> list[int]:
    seats = Seat.objects.filter(player_id=player_id).order_by("table_id")
    return list(seats.values_list("table_id", flat=True))
