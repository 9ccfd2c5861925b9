"""Limits on how often something may be done, counted in the database so that workers agree."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Tally

TOO_OFTEN = _("Too many tries. Please wait a while and try again.")


@dataclass(frozen=True, slots=True)
class Limit:
    name: str
    times: int
    per: timedelta


class TooOften(ValidationError):
    def __init__(self) -> None:
        super().__init__(TOO_OFTEN, code="often")


def allow(limit: Limit, key: str | int) -> bool:
    """Count one use by `key`, unless it has none left in this window."""
    now = timezone.now()
    fresh = {"count": 1, "resets_at": now + limit.per}
    tally, created = Tally.objects.get_or_create(key=_digest(limit, key), defaults=fresh)
    row = Tally.objects.filter(pk=tally.pk)
    # A window that ends too far ahead was opened before the clock was put back.
    over = not now < tally.resets_at <= now + 2 * limit.per
    return bool(
        created
        or (over and row.filter(resets_at=tally.resets_at).update(**fresh))
        or row.filter(count__lt=limit.times).update(count=F("count") + 1)
    )


def take_turn(name: str) -> None:
    """Wait until no other transaction holds `name`, and hold it to the end of this one."""
    digest = hashlib.sha256(name.encode()).hexdigest()
    held = {"count": 0, "resets_at": timezone.now() + timedelta(days=1)}
    Tally.objects.update_or_create(key=digest, defaults=held)


def refund(limit: Limit, key: str | int) -> None:
    """Give back one use, for limits that count only failures."""
    Tally.objects.filter(key=_digest(limit, key), count__gt=0).update(count=F("count") - 1)


@contextmanager
def spending(limit: Limit, key: str | int) -> Iterator[None]:
    """Raise `TooOften`, or count one use, which is given back if the block refuses its input."""
    if not allow(limit, key):
        raise TooOften
    try:
        yield
    except ValidationError:
        refund(limit, key)
        raise


def forget_expired() -> None:
    Tally.objects.filter(resets_at__lte=timezone.now()).delete()


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def _digest(limit: Limit, key: str | int) -> str:
    return hashlib.sha256(f"{limit.name}:{key}".encode(errors="replace")).hexdigest()
