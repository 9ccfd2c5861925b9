"""What matches and accounts ask of the boards, and tell them. The export holds no card."""

from collections.abc import Callable
from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import exporting
from games.duplicate.services.attempts import catch_up_the_ended
from games.duplicate.sight import may_see_boards
from games.matches.signals import result_changed, viewing

viewing.connect(may_see_boards)


@receiver(result_changed)
def _note_the_result(match_id: int, **kwargs: Any) -> None:
    catch_up_the_ended(match=match_id)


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
