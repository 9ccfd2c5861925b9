"""Telling players something, on the site and through the outbox."""

import secrets
from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from accounts.models import Ignore, Player, Sanction
from games import broadcast
from games.notifications.kinds import NotificationKind
from games.notifications.models import Notification, Push

MOST_AN_HOUR = 10
"""The limit on notifications of one kind, to one player."""

KEPT = timedelta(days=30)


@transaction.atomic
def notify(
    kind: NotificationKind,
    player_ids: Iterable[int],
    path: str,
    *,
    by: int | None = None,
    once: str = "",
    **words: str | int,
) -> None:
    """Tell players. `by` caused it, and is `%(name)s`. A repeat of `once` tells nobody."""
    now, once = timezone.now(), once or secrets.token_hex(8)
    wanted = set(player_ids) - {by}
    occasion = Notification.objects.filter(player__in=wanted, kind=kind.name, once=once)
    players = _listening(kind, wanted - set(occasion.values_list("player", flat=True)), by)
    # In bulk, because on SQLite every move waits for this transaction.
    news = {"kind": kind.name, "once": once, "by_id": by, "words": words, "path": path, "at": now}
    Notification.objects.bulk_create(
        (Notification(player_id=each, **news) for each in players), ignore_conflicts=True
    )
    ours = occasion.filter(player__in=players, at=now, player__devices__isnull=False)
    Push.objects.bulk_create(
        Push(notification_id=told, device_id=device, due_at=now)
        for told, device in ours.values_list("pk", "player__devices")
    )
    for player_id in players:
        broadcast.player_changed(player_id)
    broadcast.wake("push")


def _listening(kind: NotificationKind, player_ids: set[int], by: int | None) -> list[int]:
    lately = Notification.objects.filter(
        player__in=player_ids, kind=kind.name, at__gt=timezone.now() - timedelta(hours=1)
    )
    sated = lately.values("player").annotate(told=Count("pk")).filter(told__gte=MOST_AN_HOUR)
    players = (
        Player.objects.filter(pk__in=player_ids)
        .exclude(silences__kind=kind.name)
        .exclude(pk__in=sated.values("player"))
        .exclude(pk__in=Ignore.objects.filter(ignored=by).values("player"))
        .exclude(pk__in=Sanction.objects.in_force().filter(kind=Sanction.Kind.BAN).values("player"))
    )
    return list(players.order_by("pk").values_list("pk", flat=True))


def mark_read(player_id: int, path: str | None = None) -> None:
    """Mark as read all of a player's notifications, or those that lead to `path`."""
    unread = Notification.objects.filter(player_id=player_id, read=False)
    unread = unread if path is None else unread.filter(path=path)
    if unread.exists():  # a write would queue behind the tables'
        unread.update(read=True)


def withdraw(path: str, player_id: int | None = None) -> None:
    """Take back what leads to a page that is now closed to everybody, or to one player."""
    leading = Notification.objects.filter(path=path)
    (leading if player_id is None else leading.filter(player_id=player_id)).delete()


def clear_old() -> int:
    old = Notification.objects.filter(at__lt=timezone.now() - KEPT)
    return old.delete()[1].get(Notification._meta.label, 0)
