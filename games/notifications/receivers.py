"""Ends the pushes to a browser that is logged out, and adds to a player's export."""

from typing import Any

from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.models import Player
from accounts.signals import exporting, password_changed
from games.notifications import services
from games.notifications.models import DEVICE


@receiver(user_logged_out)
def _forget_this_browser(request: HttpRequest, user: Player | None, **kwargs: Any) -> None:
    if user:
        services.unsubscribe(user.pk, request.session.pop(DEVICE, None))


@receiver(password_changed)
def _forget_other_browsers(request: HttpRequest | None, player: Player, **kwargs: Any) -> None:
    services.unsubscribe_others(player.pk, request.session.get(DEVICE) if request else None)


@receiver(exporting)
def _export(player: Player, **kwargs: Any) -> dict[str, Any]:
    """A device's endpoint and keys are credentials, and are left out."""
    told = player.notifications.readable().select_related("by").order_by("pk")
    return {
        "notifications": [
            {"at": each.at, "text": each.wording, "read": each.read} for each in told
        ],
        "notifications_off": list(player.silences.values_list("kind", flat=True)),
        "push_devices": list(player.devices.values("subscribed_at", "language")),
    }
