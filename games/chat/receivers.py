"""Follows a player's changes in their chats."""

from typing import Any

from django.dispatch import receiver

from accounts import signals
from accounts.models import Player
from games.chat.services.oversight import redraw_places_of


@receiver([signals.renamed, signals.deleting])
def _redraw_their_chat(player: Player, **kwargs: Any) -> None:
    redraw_places_of(player.messages.all())
