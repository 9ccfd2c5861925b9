from collections.abc import Iterable

from django import template
from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.live.regions import Region, render

register = template.Library()


@register.simple_tag
def region(value: Region | None) -> SafeString:
    return render(value, get_language() or settings.LANGUAGE_CODE) if value else SafeString()


@register.simple_tag(takes_context=True)
def place(context: template.Context, *ids: str) -> SafeString:
    """Those of the page's `regions` that have these ids."""
    regions: Iterable[Region] = context["regions"]
    by_id = {each.id: each for each in regions}
    return SafeString("".join(region(by_id.get(each)) for each in ids))
