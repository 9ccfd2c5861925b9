"""Who may see which boards. Whatever shows a board's cards comes through here."""

from typing import Any

from django.utils import timezone

from games.duplicate.models import Contest, Scorecard
from games.duplicate.services.attempts import scorecard_of
from games.matches.boards import BOARDS
from games.matches.models import BoardSet, Match


def boards_shown(boards: BoardSet, own: Scorecard | None) -> int:
    """How many boards may be seen: all once the set is revealed, else those that were played."""
    if boards.shown_from and boards.shown_from <= timezone.now():
        return BOARDS
    return len(own.scored) if own else 0


def may_see_boards(
    match: Match, player_id: int | None, deal: int | None = None, **kwargs: Any
) -> bool:
    if match.boards is None:
        return True
    contest = Contest.objects.filter(boards=match.boards).first()
    own = scorecard_of(contest, player_id) if contest else None
    return (BOARDS - 1 if deal is None else deal) < boards_shown(match.boards, own)
