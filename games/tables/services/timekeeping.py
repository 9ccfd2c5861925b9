"""The site's heartbeat, and the sweep for deadlines that have come."""

import logging
from datetime import timedelta

from django.db import OperationalError, transaction
from django.db.models import F
from django.utils import timezone

from games.matches.services import log, results
from games.tables import waits
from games.tables.models import Heartbeat, Seat, Status, Table, Vote
from games.tables.services.locking import tend

logger = logging.getLogger(__name__)

_MOST_IN_A_SWEEP = 40
_CLAIMED_FOR = timedelta(seconds=5)
_TABLE_DEADLINES = ("starts_at", "host_idle_at", "answer_by", "abandon_at")


def beat() -> None:
    """Time for which the site was down counts against nobody: shift every deadline by it, once."""
    now = timezone.now()
    last = Heartbeat.objects.get_or_create(pk=1, defaults={"at": now})[0].at
    unchanged = Heartbeat.objects.filter(pk=1, at=last)
    if now - last < waits.DOWN_AFTER:
        unchanged.update(at=now)
        return
    with transaction.atomic():
        if unchanged.update(at=now):
            _shift(now - last)
            Heartbeat.objects.update(at=timezone.now())


def _shift(down: timedelta) -> None:
    pending = Table.objects.exclude(status=Status.CLOSED).filter(due_at__isnull=False)
    pending.update(
        revision=F("revision") + 1, **{field: F(field) + down for field in _TABLE_DEADLINES}
    )
    absent = Seat.objects.filter(gone_at__isnull=False)
    absent.update(gone_at=F("gone_at") + down, held_until=F("held_until") + down)
    Vote.objects.update(expires_at=F("expires_at") + down)
    results.postpone_settling(down)
    log.allow_for_downtime(down)


def sweep() -> None:
    """Every process calls this. A conditional update decides which of them tends each table."""
    now = timezone.now()
    due = Table.objects.filter(due_at__lte=now).exclude(status=Status.CLOSED)
    for table_id in due.order_by("due_at").values_list("pk", flat=True)[:_MOST_IN_A_SWEEP]:
        if due.filter(pk=table_id).update(due_at=now + _CLAIMED_FOR):
            try:
                tend(table_id)
            except OperationalError:
                raise
            except Exception:  # one table's fault must not stop the rest
                logger.exception("Could not tend table %s.", table_id)
    results.settle_due()
