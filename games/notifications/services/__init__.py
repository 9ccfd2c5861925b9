"""The only writer of notifications, devices and the outbox."""

from games.notifications.services.choosing import (
    choose_kinds,
    subscribe,
    unsubscribe,
    unsubscribe_others,
)
from games.notifications.services.telling import clear_old, mark_read, notify, withdraw

__all__ = [
    "choose_kinds",
    "clear_old",
    "mark_read",
    "notify",
    "subscribe",
    "unsubscribe",
    "unsubscribe_others",
    "withdraw",
]
