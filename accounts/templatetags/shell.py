"""Small pieces that every page uses."""

import zlib
from functools import lru_cache

import regex
import segno
from django import template
from django.conf import settings
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from accounts.forms import PreferencesForm
from accounts.viewer import Viewer

register = template.Library()


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>', name)


@register.filter
@lru_cache(maxsize=2048)
def initial(name: str) -> str:
    """The first whole letter or symbol. Sinhala joins a conjunct's two halves with U+200D."""
    start = next((at for at, letter in enumerate(name) if letter.isalnum()), 0)
    first = regex.match(r"\X(?:(?<=\u0dca\u200d)\X)*", name, pos=start)
    return first[0].upper() if first else ""


@register.filter
def fingerprint(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


@register.filter
def public_url(path: str, request: HttpRequest) -> str:
    """The address of `path` as the outside world knows it, also behind a proxy."""
    if settings.OMI_PUBLIC_URL:
        return f"{settings.OMI_PUBLIC_URL.rstrip('/')}{path}"
    return request.build_absolute_uri(path)


@register.filter
def qr_code(address: str) -> SafeString:
    """An inline SVG that fills its container. The address is in its squares, not in its markup."""
    code = segno.make(address, micro=False)
    return mark_safe(code.svg_inline(omitsize=True, dark="#261a0e", light="#fbf4e2"))


@register.simple_tag
def preferences_form(viewer: Viewer) -> PreferencesForm:
    return PreferencesForm(initial=viewer.preferences.to_json(), auto_id="preference-%s")
