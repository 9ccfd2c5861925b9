"""How the features above learn of a match's result, and keep its cards from a viewer."""

from typing import Any

from django.dispatch import Signal

from games.matches.models import Match
from games.matches.terms import UNKNOWN

result_changed = Signal()
"""Sent with `match_id` after a match's ending, settling, voiding or restoring has been committed.
It can be lost with a process, so what follows from a result must also be derived or caught up."""

viewing = Signal()
"""Sent with `match`, `player_id` and `deal` (None for all). A receiver returns False to refuse."""


def may_see(match: Match, player_id: int | None, deal: int | None = None) -> bool:
    """Whether the match's own feature lets this player, or a nameless visitor, see its cards."""
    if match.terms is UNKNOWN:
        return False
    answers: list[tuple[Any, Any]] = viewing.send(
        Match, match=match, player_id=player_id, deal=deal
    )
    return all(answer is not False for _receiver, answer in answers)
