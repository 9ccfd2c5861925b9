"""A player's notifications, for their export. A device's endpoint and keys are credentials."""

from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import exporting


@receiver(exporting)
def _export(player: Player, **kwargs: Any) -> dict[str, Any]:
    told = player.notifications.readable().select_related("by").order_by("pk")
    return {
        "notifications": [
            {"at": each.at, "text": each.wording, "read": each.read} for each in told
        ],
        "notifications_off": list(player.silences.values_list("kind", flat=True)),
        "push_devices": list(player.devices.values("subscribed_at", "language")),
    }
