from typing import Any

from django import template

from games.duplicate.scoring import margin
from games.replays.improvement import improvement_of
from games.replays.marks import Mark
from games.replays.showing import ReplayPage

register = template.Library()
register.simple_tag(improvement_of)


@register.simple_tag
def findings(showing: ReplayPage) -> dict[str, Any]:
    """The review, for this viewer."""
    report, names, seat = showing.report, showing.names, showing.own_seat
    return {
        "costliest": [(names[each.seat], each) for each in report.costliest(seat)],
        "marked": [(names[each.seat], each) for each in report.marked()],
        "standings": [(name, report.standing(number)) for number, name in enumerate(names)],
        "accuracy": None if seat is None else report.standing(seat).accuracy,
        "marks": list(Mark),
    }


@register.simple_tag
def worst_deal(showing: ReplayPage) -> dict[str, int] | None:
    """The deal that went worst for the viewer's side."""
    end = showing.timeline.positions[-1].state
    side = end.rules.side(showing.own_seat or 0)
    played = [(deal, result) for deal, result in enumerate(end.results) if not result.thrown_in]
    ranked = [
        (margin(result.award, side), result.tricks[side], deal, number, result.tricks[1 - side])
        for number, (deal, result) in enumerate(played, 1)
    ]
    names = "margin", "ours", "deal", "number", "theirs"
    return dict(zip(names, min(ranked), strict=True)) if ranked else None
