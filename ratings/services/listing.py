"""Keeps deleted accounts and generic names off the leaderboard.

It is a column of the rating, because joining every rating to its player would slow each count.
"""

from django.db.models import Exists, OuterRef, QuerySet

from accounts.models import Player
from ratings.models import Rating


def relist(ratings: QuerySet[Rating]) -> None:
    ratings.update(listed=Exists(Player.objects.filter(pk=OuterRef("player"), ranked=True)))
