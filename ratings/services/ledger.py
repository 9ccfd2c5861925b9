"""What makes each write happen exactly once, on SQLite and PostgreSQL alike.

A writer reads the ledger, does its reading and arithmetic under no lock, and then stores the
result in a short transaction, but only if the ledger's revision is still the one that it read.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F, Value
from django.db.models.functions import Least

from games import broadcast
from ratings.models import Ledger


class Overtaken(Exception):
    """Somebody else wrote first. Nothing was stored."""


def read() -> Ledger:
    return Ledger.objects.get_or_create(pk=Ledger.ROW)[0]


@contextmanager
def writing(ledger: Ledger, rated_through: int | None = None) -> Iterator[None]:
    """Write under the ledger's lock, or raise `Overtaken` if `ledger` is out of date."""
    through = ledger.rated_through if rated_through is None else rated_through
    with transaction.atomic():
        unchanged = Ledger.objects.filter(pk=ledger.pk, revision=ledger.revision)
        if not unchanged.update(revision=F("revision") + 1, rated_through=through):
            raise Overtaken
        yield
    ledger.revision += 1
    ledger.rated_through = through


@contextmanager
def interrupting() -> Iterator[None]:
    """Take the lock whatever the revision. Work that is under way will be done again."""
    with transaction.atomic():
        Ledger.objects.filter(pk=read().pk).update(revision=F("revision") + 1)
        yield


def rewind_before(order: int) -> None:
    """Have every match from `order` on rated again. Call it within `interrupting`."""
    Ledger.objects.update(rated_through=Least("rated_through", Value(order - 1)))
    broadcast.wake("ratings")
