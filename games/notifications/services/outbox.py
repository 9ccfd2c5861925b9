"""Sending what waits in the outbox. Any number of workers may do so at once."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from django.templatetags.static import static
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games.live.database import in_background
from games.notifications import webpush
from games.notifications.kinds import KINDS
from games.notifications.models import Device, Notification, Push
from games.notifications.webpush import Delivery

AT_ONCE = 16
MOST_TRIES = 4
RETRY_AFTER = timedelta(seconds=30)  # doubling

# Threads of their own, so that a slow push service holds up nothing else.
_senders = ThreadPoolExecutor(AT_ONCE, "push")


async def send_due() -> None:
    while claimed := await in_background(_claim):
        await asyncio.gather(*map(_send, claimed))


def _claim() -> list[Push]:
    """Claim due pushes by setting their next try, so that they outlive a worker that dies."""
    now = timezone.now()
    due = Push.objects.filter(due_at__lte=now, notification__in=Notification.objects.readable())
    return [
        push
        for push in due.select_related("notification__by", "device__player")[:AT_ONCE]
        if Push.objects.filter(pk=push.pk, tries=push.tries).update(
            tries=push.tries + 1, due_at=now + RETRY_AFTER * 2 ** min(push.tries, MOST_TRIES)
        )
    ]


async def _send(push: Push) -> None:
    delivery = await asyncio.get_running_loop().run_in_executor(_senders, _post, push)
    await in_background(_record, push, delivery)


def _post(push: Push) -> Delivery:
    told, device = push.notification, push.device
    left = told.at + KINDS[told.kind].fresh_for - timezone.now()
    if told.read or left <= timedelta() or push.tries >= MOST_TRIES:
        return Delivery.DONE
    language = device.player.language or device.language
    with translation.override(language):
        message = {
            "version": 1,
            "title": _("Omi"),
            "body": told.wording,
            "lang": language,
            "path": told.path,
            "icon": static("icons/icon-192.png"),
        }
    return webpush.post(device, json.dumps(message, ensure_ascii=False), int(left.total_seconds()))


def _record(push: Push, delivery: Delivery) -> None:
    if delivery is Delivery.GONE:
        Device.objects.filter(pk=push.device_id).delete()
    elif delivery is Delivery.DONE:
        Push.objects.filter(pk=push.pk).delete()
