"""Who has a socket open where. It is a lease: a process that stops beating loses its sockets."""

from collections.abc import Iterable
from contextlib import suppress

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.matches.refusal import Refused
from games.matches.services import results
from games.tables import signals, waits
from games.tables.models import Presence, Seat, Table, Visit, Worker
from games.tables.services.locking import Closed, sitting_at, tend

MOST_SOCKETS = 16
TOO_MANY_SOCKETS = _("You have too many tabs open. Close some, and reload this one.")


def arrive(socket: Presence) -> None:
    if Presence.objects.filter(player_id=socket.player_id).count() >= MOST_SOCKETS:
        raise Refused(TOO_MANY_SOCKETS)
    Presence.objects.bulk_create([socket], ignore_conflicts=True)  # `enrol` may have been first
    results.note_return(socket.player_id)
    signals.arrived.send(Table, table_id=socket.table_id, player_id=socket.player_id)


def announce(socket: Presence) -> None:
    """Tend the table after `arrive`. Of a crowd of reconnecting sockets, one does it for all."""
    # A seat that is being marked as gone just now is tended again before anybody sees it as away.
    if _matters(socket, gone_at__isnull=False):
        tend(socket.table_id)


def depart(socket: Presence) -> None:
    stored = Presence.objects.filter(pk=socket.pk)
    if _matters(socket):
        # Together or not at all: a row left behind is found by `enrol` or `retire`.
        with suppress(Closed), sitting_at(socket.table_id):
            stored.delete()
            return
    stored.delete()


def _matters(socket: Presence, **seat: bool) -> bool:
    """Whether the socket's player is seated or visiting. A spectator changes nothing."""
    here = {"table_id": socket.table_id, "player_id": socket.player_id}
    return Seat.objects.filter(**here, **seat).exists() or Visit.objects.filter(**here).exists()


def renew(worker: str) -> bool:
    """Renew the lease. False if it had lapsed, and the worker must `enrol` its sockets again."""
    return bool(Worker.objects.filter(pk=worker).update(seen_at=timezone.now()))


@transaction.atomic
def enrol(worker: str, sockets: Iterable[Presence]) -> None:
    """Make the stored sockets of `worker` exactly these."""
    Worker.objects.update_or_create(pk=worker, defaults={"seen_at": timezone.now()})
    stored = Presence.objects.filter(worker=worker)
    _drop(stored)
    Presence.objects.bulk_create(sockets, ignore_conflicts=True)
    _make_due(stored)


@transaction.atomic
def retire(worker: str) -> None:
    _drop(Presence.objects.filter(worker=worker))
    Worker.objects.filter(pk=worker).delete()


def retire_the_silent() -> None:
    silent = Worker.objects.filter(seen_at__lt=timezone.now() - waits.LEASE)
    for worker in silent.values_list("pk", flat=True):
        retire(worker)


def _drop(sockets: QuerySet[Presence]) -> None:
    _make_due(sockets)
    sockets.delete()


def _make_due(sockets: QuerySet[Presence]) -> None:
    Table.objects.filter(pk__in=sockets.values("table_id")).update(due_at=timezone.now())
