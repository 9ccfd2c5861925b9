from django import template

from games.board import options
from games.board.forms import LEVEL
from games.bots import Level

register = template.Library()

register.filter("summary", options.summary)
register.filter("in_force", options.in_force)


@register.filter
def level_name(level: Level) -> str:
    return next(str(each.label) for each in LEVEL.choices if each.value == level)


@register.filter
def pace_name(pace: str) -> str:
    return next(str(each.label) for each in options.PACE.choices if each.value == pace)
