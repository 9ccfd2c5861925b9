"""Quitting in the free rounds costs no rating. Doing it again and again earns a wait."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from games.matches.lineup import FREE_ROUNDS, Unrated
from games.matches.models import Participant

REMEMBERED_FOR = timedelta(days=1)
FORGIVEN = 2
FIRST_WAIT = timedelta(minutes=5)
MOST_DOUBLINGS = 4


def barred_until(quits: Sequence[datetime]) -> datetime | None:
    """When the wait ends: five minutes after a day's third early exit, doubling with each more."""
    beyond = len(quits) - FORGIVEN
    return max(quits) + FIRST_WAIT * (1 << min(beyond - 1, MOST_DOUBLINGS)) if beyond > 0 else None


def wait_for(player_id: int) -> timedelta | None:
    """How long until the player may sit at a listed table. Walking out on bots does not count."""
    now = timezone.now()
    still_there = Q(left_at=None) | Q(left_at__gte=OuterRef("left_at"))
    people = Participant.objects.filter(still_there, match=OuterRef("match"), level="")
    quits = Participant.objects.filter(
        Exists(people.exclude(pk=OuterRef("pk"))),
        player_id=player_id,
        match__listed=True,
        left_at__gt=now - REMEMBERED_FOR,
        absent_from__lt=FREE_ROUNDS,
    ).exclude(match__unrated=Unrated.HELD)
    until = barred_until([when for when in quits.values_list("left_at", flat=True) if when])
    return until - now if until and until > now else None
