"""The site's heartbeat, and the sweep for deadlines that have come."""

import logging
from datetime import datetime, timedelta
from typing import Any

from django.db import OperationalError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from games.matches.services import log, results
from games.prepared import prepared
from games.tables import waits
from games.tables.models import Heartbeat, Seat, Status, Table, Vote, Worker
from games.tables.services.locking import tend
from games.tables.signals import was_down

logger = logging.getLogger(__name__)

_MOST_IN_A_SWEEP = 40
_CLAIMED_FOR = timedelta(seconds=5)
_TABLE_DEADLINES = ("starts_at", "host_idle_at", "answer_by", "abandon_at")


def beat() -> None:
    """Record a heartbeat. After downtime, shift every deadline by its length, once.

    A clock that is put back is downtime of a negative length.
    """
    last = Heartbeat.objects.get_or_create(pk=1, defaults={"at": timezone.now()})[0].at
    now = timezone.now()
    unchanged = Heartbeat.objects.filter(pk=1, at=last)
    if abs(now - last) < waits.DOWN_AFTER:
        unchanged.update(at=now)
        return
    with transaction.atomic():
        if unchanged.update(at=now):
            # What was stored since the clock went back is right already, and lies near `now`.
            _shift(now - last, after=now + (last - now) / 2 if now < last else None)
            Heartbeat.objects.update(at=timezone.now())


def _shift(down: timedelta, after: datetime | None) -> None:
    def shift(rows: QuerySet[Any], *fields: str) -> None:
        for field in fields:
            stale = {f"{field}__gt": after} if after else {f"{field}__isnull": False}
            rows.filter(**stale).update(**{field: F(field) + down})

    was_down.send(None, down=down)
    pending = Table.objects.exclude(status=Status.CLOSED).filter(due_at__isnull=False)
    pending.update(revision=F("revision") + 1)
    shift(pending, *_TABLE_DEADLINES)
    shift(Seat.objects.filter(gone_at__isnull=False), "gone_at", "held_until")
    shift(Seat.objects.all(), "start_by")
    shift(Vote.objects.all(), "expires_at")
    if after:
        shift(pending, "due_at")
        shift(Worker.objects.all(), "seen_at")
    results.postpone_settling(down, after)
    log.allow_for_downtime(down, after)


def sweep() -> None:
    """Tend the tables that are due. A conditional update decides which process takes each."""
    now = timezone.now()
    for table_id in _first_due(now):
        if _due(now).filter(pk=table_id).update(due_at=now + _CLAIMED_FOR):
            try:
                tend(table_id)
            except OperationalError:
                raise
            except Exception:  # one table's fault must not stop the rest
                logger.exception("Could not tend table %s.", table_id)
    results.settle_due()


def _due(now: datetime) -> QuerySet[Table]:
    return Table.objects.filter(due_at__lte=now).exclude(status=Status.CLOSED)


@prepared
def _first_due(now: datetime) -> QuerySet[Table, int]:
    return _due(now).order_by("due_at").values_list("pk", flat=True)[:_MOST_IN_A_SWEEP]
