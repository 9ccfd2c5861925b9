from typing import Any

from django import template

from games import days
from games.duplicate.models import Scorecard
from games.duplicate.services.attempts import catch_up
from games.duplicate.summary import streak_of
from games.duplicate.traveller import margin_on
from games.matches.boards import BOARDS

register = template.Library()


@register.simple_tag(takes_context=True)
def todays_boards(context: template.RequestContext) -> dict[str, Any]:
    """The home page's card: the viewer's set of today, and yesterday's if it is unfinished."""
    player_id, today = context.request.user.pk, days.today()
    recent = Scorecard.objects.filter(player=player_id, contest__day__gte=today - days.DAY)
    own = {each.contest.day: each for each in recent.select_related("contest")} if player_id else {}
    for scorecard in own.values():
        catch_up(scorecard)
    todays, yesterdays = own.get(today), own.get(today - days.DAY)
    return {
        "own": todays,
        "margins": [margin_on(board, todays) for board in range(BOARDS)],
        "unfinished": yesterdays if yesterdays and not yesterdays.finished else None,
        "streak": streak_of(player_id) if player_id else 0,
        "turns_at": days.end_of(today),
    }


@register.filter
def signed(margin: int | None) -> str:
    """A margin as +2, 0 or −1, or a dash if it is not known."""
    if not isinstance(margin, int):
        return "–"
    return f"{margin:+}".replace("-", "−") if margin else "0"


@register.filter
def percent(percentage: float) -> str:
    return f"{round(percentage, 1):g}%"
