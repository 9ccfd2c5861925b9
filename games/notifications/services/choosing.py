"""What a player wants to be told, and on which devices."""

from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from games.notifications.models import Device, SilencedKind

MOST_DEVICES = 10


@transaction.atomic
def subscribe(player_id: int, language: str, endpoint: str, p256dh: str, auth: str) -> Device:
    """Give a browser to this player, from whoever had it. The oldest of too many is dropped."""
    Device.objects.filter(endpoint=endpoint).exclude(player_id=player_id).delete()
    details = {"p256dh": p256dh, "auth": auth, "language": language}
    device, _new = Device.objects.update_or_create(
        endpoint=endpoint,
        defaults={"player_id": player_id, "subscribed_at": timezone.now(), **details},
    )
    newest = Device.objects.filter(player_id=player_id).order_by("-subscribed_at", "-pk")
    for surplus in newest[MOST_DEVICES:]:
        surplus.delete()
    return device


def unsubscribe(player_id: int, device_id: int | None) -> None:
    if device_id is not None:
        Device.objects.filter(player_id=player_id, pk=device_id).delete()


def unsubscribe_others(player_id: int, device_id: int | None) -> None:
    own = Device.objects.filter(player_id=player_id)
    (own if device_id is None else own.exclude(pk=device_id)).delete()


@transaction.atomic
def choose_kinds(player_id: int, silenced: Iterable[str]) -> None:
    SilencedKind.objects.filter(player_id=player_id).delete()
    silences = (SilencedKind(player_id=player_id, kind=kind) for kind in silenced)
    SilencedKind.objects.bulk_create(silences, ignore_conflicts=True)
