from collections.abc import Iterable

from django import template
from django.conf import settings
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.live.regions import Region, render_all

register = template.Library()


@register.simple_tag
def region(value: Region | Iterable[Region] | None) -> SafeString:
    """Draw a region, or each of several."""
    regions = [value] if isinstance(value, Region) else value or ()
    return render_all(regions, get_language() or settings.LANGUAGE_CODE)


@register.simple_tag(takes_context=True)
def place(context: template.Context, *ids: str) -> SafeString:
    """Draw those of the page's `regions` that have these ids."""
    regions: Iterable[Region] = context["regions"]
    by_id = {each.id: each for each in regions}
    return region([by_id[each] for each in ids if each in by_id])
