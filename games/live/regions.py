"""A page is a few regions: each is one template over one small frozen value."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString

_LINE_BREAKS = re.compile(r"\s*\n\s*")
_BETWEEN_TAGS = re.compile(r">\s*\n\s*<")


@dataclass(frozen=True, slots=True)
class Region:
    """Subclass as a frozen dataclass of hashable fields. Equal values give equal HTML.

    The template gets the value as `region`, and its one root element carries `{{ root }}`:
    the id and the swap, so that the same HTML serves the full page and the pushed fragment.
    """

    template: ClassVar[str]
    element: ClassVar[str]
    fleeting: ClassVar[bool] = False
    """Its values seldom come again, so they must not push those that do out of the cache."""

    @property
    def id(self) -> str:
        """Override where a page holds several regions of one kind."""
        return self.element

    def draw(self, language: str) -> SafeString:
        root = root_attributes(self.id)
        with translation.override(language):
            return squeezed(render_to_string(self.template, {"region": self, "root": root}))


@dataclass(frozen=True, slots=True)
class Blank(Region):
    """Keeps the place of a region that has nothing to show."""

    template = "live/blank.html"
    of: str

    @property
    def id(self) -> str:
        return self.of


def render(region: Region, language: str) -> SafeString:
    return (_recent if region.fleeting else _lasting)(region, language)


def _draw(region: Region, language: str) -> SafeString:
    return region.draw(language)


_lasting = lru_cache(maxsize=8192)(_draw)
_recent = lru_cache(maxsize=256)(_draw)


def root_attributes(element: str) -> SafeString:
    return SafeString(f'id="{element}" hx-swap-oob="morph"')


def squeezed(html: str) -> SafeString:
    """Without the template's line breaks and indents, which every move would otherwise carry."""
    return SafeString(_LINE_BREAKS.sub(" ", _BETWEEN_TAGS.sub("><", html)).strip())
