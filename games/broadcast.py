"""Tells every server process what has just been committed.

News is a hint, never the truth: the channel layer may lose it, and each process also reads the
database once a second. So a failure to publish never fails the write that caused it.
"""

import logging
from collections.abc import Callable
from functools import partial
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import channel_layers
from django.db import transaction

logger = logging.getLogger(__name__)

News = dict[str, Any]
"""Strings, numbers and lists only: Redis cannot carry dates, sets or integer keys."""

SITE = "site"
LOBBY = "lobby"

_bus: Callable[[str, News], None] | None = None


def table_group(table_id: int) -> str:
    return f"table.{table_id}"


def match_group(match_id: int) -> str:
    return f"match.{match_id}"


def player_group(player_id: int) -> str:
    return f"player.{player_id}"


def publish(group: str, news: News) -> None:
    """Send `news` to `group` once the current transaction commits."""
    transaction.on_commit(partial(_send, group, news))


def changed(group: str) -> None:
    """Have every live page that listens to `group` read again."""
    publish(group, {"type": "changed"})


def player_changed(player_id: int) -> None:
    """Have the player's open sockets read again whatever is theirs alone, their access too."""
    publish(player_group(player_id), {"type": "player", "player": player_id})


def site_changed() -> None:
    """Have every open page show the present site-wide notice."""
    publish(SITE, {"type": "site"})


def lobby_changed() -> None:
    """Have the lobby drawn again."""
    changed(LOBBY)


def wake(job: str) -> None:
    """Have the servers run one of their background jobs now."""
    publish(SITE, {"type": "wake", "job": job})


def hand_to(bus: Callable[[str, News], None] | None) -> None:
    """Let a serving process send from its own event loop, so that no write waits for Redis."""
    global _bus
    _bus = bus


def _send(group: str, news: News) -> None:
    news = {**news, "group": group}
    try:
        if _bus:
            _bus(group, news)
        else:
            async_to_sync(channel_layers["default"].group_send)(group, news)
    except Exception as error:
        logger.warning("Could not publish to %s: %s", group, error)
