"""For regions that change with most moves, and are never the same at two tables.

Rendering a template costs more than all else that a move does. So these are put together from
cached pieces, with holes for the players' names.
"""

from functools import lru_cache
from html import escape
from typing import Any

from django.template.loader import render_to_string
from django.utils import translation

from games.live.regions import root_attributes, squeezed

HOLE = "\x01"
"""No name holds a control character."""


@lru_cache(maxsize=8192)
def stencil(template: str, language: str, element: str = "", /, **context: Any) -> str:
    """The template gets `hole`, and `root` if it is that of the region `element`."""
    context |= {"hole": HOLE, "root": root_attributes(element)}
    with translation.override(language):
        return squeezed(render_to_string(template, context))


def named(piece: str, name: str) -> str:
    return piece.replace(HOLE, escape(name))
