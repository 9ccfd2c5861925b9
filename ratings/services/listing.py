"""Keeps deleted accounts and generic names off the leaderboard.

It is a column of the rating, because joining every rating to its player would slow each count.
These receivers run before the tables' own, so they lock ratings and then tables, as the job does.
"""

from typing import Any

from django.db.models import Exists, OuterRef, QuerySet
from django.dispatch import receiver

from accounts import signals
from accounts.models import Player
from ratings.models import Rating


def relist(ratings: QuerySet[Rating]) -> None:
    ratings.update(listed=Exists(Player.objects.filter(pk=OuterRef("player"), ranked=True)))


@receiver(signals.renamed)
def _follow_the_name(player: Player, **kwargs: Any) -> None:
    relist(Rating.objects.filter(player=player))


@receiver(signals.deleting)
def _unlist_the_deleted(player: Player, **kwargs: Any) -> None:
    Rating.objects.filter(player=player).update(listed=False)
