"""A page is a few regions: each is one template over one small frozen value."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import Any, ClassVar

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.functional import cached_property
from django.utils.safestring import SafeString

_LINE_BREAKS = re.compile(r"\s*\n\s*")
_BETWEEN_TAGS = re.compile(r">\s*\n\s*<")


@dataclass(frozen=True)
class Region:
    """A part of a page. Subclass as a frozen, hashable dataclass: equal values give equal HTML.

    The template gets the value as `region`, and its one root element carries `{{ root }}`:
    the id and the swap, so that the same HTML serves the full page and the pushed fragment.
    """

    template: ClassVar[str]
    element: ClassVar[str] = ""
    """Its id. Where a page holds several of one kind, a pattern: `"seat-{0.place}"`."""
    fleeting: ClassVar[bool] = False
    """Its values seldom come again, so its HTML is not kept for long."""
    filled_in: ClassVar[tuple[str, ...]] = ()
    """Fields, of text or of further regions, that the template only prints. They are put into a
    cached frame, so that a new name or card costs no template."""
    _drawn: ClassVar = ("", "")

    def __init_subclass__(cls) -> None:
        if "{" not in cls.element:
            cls.id = cls.element  # type: ignore[method-assign, assignment]

    @cached_property
    def id(self) -> str:
        return self.element.format(self)

    def draw(self, language: str) -> str:
        """Its HTML. Viewers share the commonest regions, so each keeps its last drawing."""
        drawn_in, html = self._drawn
        if drawn_in != language:
            if self.filled_in:
                html = self._filled(language)
            else:
                html = (_recent if self.fleeting else _lasting)(self, language)
            if not self.fleeting:
                object.__setattr__(self, "_drawn", (language, html))
        return html

    def _filled(self, language: str) -> str:
        kind: Any = type(self)
        values, fillings = [], []
        for name in kind.__match_args__:
            if (value := getattr(self, name)) != "" and name in kind.filled_in:
                filling = escape(value) if isinstance(value, str) else joined(value, language)
                fillings.append((f"<{name}/>", filling))
                value = ...
            values.append(value)
        html = _frame(kind, language, *values)
        for gap, filling in fillings:
            html = html.replace(gap, filling)
        return html


@dataclass(frozen=True, slots=True)
class Blank(Region):
    """Keeps the place of a region that has nothing to show."""

    template = "live/blank.html"
    element = "{0.of}"
    of: str


@dataclass(frozen=True, slots=True)
class Rendered(Region):
    """HTML from `draw_template`, for a large part that its feed draws once, off the event loop."""

    element = "{0.of}"

    of: str
    html: str

    def draw(self, language: str) -> str:
        return self.html


def render(region: Region, language: str) -> SafeString:
    return SafeString(region.draw(language))


def render_all(regions: Iterable[Region], language: str) -> SafeString:
    return SafeString(joined(regions, language))


def joined(regions: Iterable[Region], language: str) -> str:
    """Their HTML for a socket, which need not pay for a copy that is marked safe."""
    return "".join([region.draw(language) for region in regions])


def _from_template(region: Region, language: str) -> str:
    return draw_template(region.template, region.id, language, {"region": region})


def draw_template(template: str, element: str, language: str, context: dict[str, Any]) -> str:
    root = SafeString(f'id="{element}" hx-swap-oob="morph"')
    with translation.override(language):
        html = render_to_string(template, context | {"root": root})
    # Every move would otherwise carry the template's line breaks and indents.
    return _LINE_BREAKS.sub(" ", _BETWEEN_TAGS.sub("><", html)).strip()


@lru_cache(maxsize=4096)
def _frame(kind: Any, language: str, *values: object) -> str:
    """A region's HTML with a tag for each `...`. People's text is escaped, and cannot hold one."""
    named = zip(kind.__match_args__, values, strict=True)
    gaps = [SafeString(f"<{name}/>") if value is ... else value for name, value in named]
    return _from_template(kind(*gaps), language)


_lasting = lru_cache(maxsize=4096)(_from_template)
_recent = lru_cache(maxsize=256)(_from_template)
