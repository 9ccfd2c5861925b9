from datetime import datetime

from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

# What stands there until times.js rewrites it, under the same names.
STYLES = {
    "full": "%Y-%m-%d %H:%M UTC%z",
    "weekday": "%Y-%m-%d %H:%M UTC%z",
    "day": "%Y-%m-%d",
    "clock": "%H:%M UTC%z",
}


@register.filter
def local_time(moment: datetime, style: str = "full") -> SafeString:
    """A time that the browser shows in its own zone. The HTML is the same for every viewer."""
    here = moment.astimezone(timezone.get_default_timezone())
    return format_html(
        '<time datetime="{}" data-local="{}">{}</time>',
        here.isoformat(timespec="seconds"),
        style,
        here.strftime(STYLES[style]),
    )
