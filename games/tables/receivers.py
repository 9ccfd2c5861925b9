"""Follows a player's changes at their tables."""

from typing import Any

from django.dispatch import receiver

from accounts import signals
from accounts.models import Player
from games.tables.services.locking import tend
from games.tables.services.oversight import tables_of, unseat_everywhere


@receiver(signals.deleting)
def _unseat_the_deleted(player: Player, **kwargs: Any) -> None:
    unseat_everywhere(player.pk)


@receiver(signals.renamed)
def _show_the_new_name(player: Player, **kwargs: Any) -> None:
    for table_id in tables_of(player.pk):
        tend(table_id)
