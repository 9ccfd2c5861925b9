"""Every write to a tournament begins by raising its revision. Its tables are locked after it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from games import broadcast
from games.matches.refusal import Refused
from games.tournaments.models import Tournament
from games.tournaments.programme import Programme


def group_of(tournament_id: int) -> str:
    return f"tournament.{tournament_id}"


@contextmanager
def locked(tournament_id: int) -> Iterator[Tournament]:
    """Lock the tournament, and have its pages drawn again once the block commits."""
    with transaction.atomic():
        row = Tournament.objects.filter(pk=tournament_id)
        if not row.update(revision=F("revision") + 1, changed_at=timezone.now()):
            raise Refused(_("This tournament has been deleted."))
        yield row.get()
        broadcast.changed(group_of(tournament_id))


@contextmanager
def amending(tournament_id: int) -> Iterator[Programme]:
    """Lock the tournament and yield its programme. Afterwards, store whether it has finished."""
    with locked(tournament_id) as tournament:
        yield Programme(tournament)
        tournament.finished = Programme(tournament).finished
        tournament.save(update_fields=["finished"])
