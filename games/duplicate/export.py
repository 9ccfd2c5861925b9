"""A player's boards and challenges, for the export of their data. It holds no card."""

from collections.abc import Callable
from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import exporting


@receiver(exporting)
def _export(player: Player, absolute: Callable[[str], str], **kwargs: Any) -> dict[str, Any]:
    return {
        "boards": [
            {
                "page": absolute(each.contest.get_absolute_url()),
                "day": each.contest.day,
                "started_at": each.started_at,
                "margins": each.margins,
                "struck": each.struck,
            }
            for each in player.scorecards.select_related("contest").order_by("pk")
        ],
        "challenges_made": [
            {"page": absolute(each.get_absolute_url()), "created_at": each.created_at}
            for each in player.challenges.order_by("pk")
        ],
    }
