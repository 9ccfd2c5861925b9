"""What the pages with filters and paging share."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.core.paginator import Page, Paginator
from django.http import HttpRequest

Row = TypeVar("Row")


def nearest_page(
    number: str | None, total: int, size: int, read: Callable[[int, int], list[Row]]
) -> "Page[Row]":
    """The page nearest to `number`. Only its rows are made, by `read(start, stop)`."""
    pages: Paginator[Any] = Paginator(range(total), size)
    nearest = pages.get_page(number).number
    return Page(read((nearest - 1) * size, nearest * size), nearest, pages)


def chosen_game(request: HttpRequest) -> int | None:
    return {"2": 2, "3": 3, "4": 4}.get(request.GET.get("game", ""))
