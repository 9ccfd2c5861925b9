"""Every write to a table begins by raising its revision, which locks it on both databases."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games import broadcast
from games.matches.refusal import Refused
from games.tables import rows
from games.tables.models import Status, Table
from games.tables.services import holding, upkeep
from games.tables.services.sitting import Sitting


class Closed(Refused):
    def __init__(self) -> None:
        super().__init__(_("This table is closed."))


@contextmanager
def revising(table_id: int) -> Iterator[None]:
    """Lock the table, and have its pages drawn again once the block commits."""
    with transaction.atomic():
        table = Table.objects.filter(pk=table_id).exclude(status=Status.CLOSED)
        if not table.update(revision=F("revision") + 1, changed_at=timezone.now()):
            raise Closed
        yield
        broadcast.changed(broadcast.table_group(table_id))


def redraw(table_id: int) -> None:
    """Have an open table's pages drawn again, for a change that is stored elsewhere."""
    with suppress(Closed), revising(table_id):
        pass


@contextmanager
def sitting_at(table_id: int) -> Iterator[Sitting]:
    """Lock the table and yield a working copy. Then see to whatever has fallen due, and save."""
    with revising(table_id):
        sitting = Sitting(rows.table(table_id))
        table, was_public = sitting.table, sitting.table.terms.public
        holding.load_or_hold(sitting)
        yield sitting
        upkeep.tend(sitting)
        table.due_at = min(sitting.deadlines, default=None)
        table.save()
        if was_public or table.terms.public:
            broadcast.lobby_changed()


def tend(table_id: int) -> None:
    """See to whatever has fallen due at a table."""
    with suppress(Closed), sitting_at(table_id):
        pass
