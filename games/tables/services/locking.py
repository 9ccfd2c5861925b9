"""Every write to a table begins by raising its revision, which locks it on both databases."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games import broadcast
from games.matches import history
from games.matches.refusal import Refused
from games.matches.services import results
from games.tables.models import Notice, Status, Table
from games.tables.services import upkeep
from games.tables.services.sitting import Sitting

logger = logging.getLogger(__name__)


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
        sitting = Sitting(Table.objects.select_related("match").get(pk=table_id))
        table, was_public = sitting.table, sitting.table.terms.public
        _write_off_if_broken(sitting)
        yield sitting
        upkeep.tend(sitting)
        table.due_at = min(sitting.deadlines, default=None)
        table.save()
        if was_public or table.terms.public:
            broadcast.lobby_changed()


def _write_off_if_broken(sitting: Sitting) -> None:
    if sitting.table.status == Status.WAITING or sitting.table.match is None:
        return
    try:
        game = history.load(sitting.table.match)
    except history.BrokenLog as error:
        logger.error("Aborting a match that cannot be replayed. %s", error)
        results.write_off(sitting.table.match)
        sitting.table.match = None
        sitting.become(Status.WAITING)
        sitting.tell(Notice.Key.ABORTED)
        return
    if sitting.playing:
        sitting.game = game


def tend(table_id: int) -> None:
    """See to whatever has fallen due at a table."""
    try:
        with sitting_at(table_id):
            pass
    except Closed:
        pass
