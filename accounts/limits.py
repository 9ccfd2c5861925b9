"""Limits on how often something may be done, counted in the database so that workers agree."""

import hashlib
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import Tally


@dataclass(frozen=True, slots=True)
class Limit:
    name: str
    times: int
    per: timedelta


def allow(limit: Limit, key: str | int) -> bool:
    """Count one use by `key`, unless it has none left in this window."""
    now = timezone.now()
    fresh = {"count": 1, "resets_at": now + limit.per}
    tally, created = Tally.objects.get_or_create(key=_digest(limit, key), defaults=fresh)
    row = Tally.objects.filter(pk=tally.pk)
    return bool(
        created
        or (tally.resets_at <= now and row.filter(resets_at__lte=now).update(**fresh))
        or row.filter(count__lt=limit.times).update(count=F("count") + 1)
    )


def refund(limit: Limit, key: str | int) -> None:
    """Give back one use, for limits that count only failures."""
    Tally.objects.filter(key=_digest(limit, key), count__gt=0).update(count=F("count") - 1)


def forget_expired() -> None:
    Tally.objects.filter(resets_at__lte=timezone.now()).delete()


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def _digest(limit: Limit, key: str | int) -> str:
    return hashlib.sha256(f"{limit.name}:{key}".encode(errors="replace")).hexdigest()
