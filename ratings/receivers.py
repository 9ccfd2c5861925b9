"""Follows a player's changes. It runs before the tables do, so as to lock in the job's order."""

from typing import Any

from django.dispatch import receiver

from accounts import signals
from accounts.models import Player
from ratings.models import Rating
from ratings.services.listing import relist


@receiver(signals.renamed)
def _follow_the_name(player: Player, **kwargs: Any) -> None:
    relist(Rating.objects.filter(player=player))


@receiver(signals.deleting)
def _unlist_the_deleted(player: Player, **kwargs: Any) -> None:
    Rating.objects.filter(player=player).update(listed=False)
