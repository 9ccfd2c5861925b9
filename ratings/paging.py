"""What the pages with filters and paging share."""

from django.http import HttpRequest


def wants_part(request: HttpRequest) -> bool:
    """Going back, htmx asks for an address that it no longer has, and needs the whole page."""
    headers = request.headers
    return "HX-Request" in headers and "HX-History-Restore-Request" not in headers


def chosen_game(request: HttpRequest) -> int | None:
    return {"2": 2, "3": 3, "4": 4}.get(request.GET.get("game", ""))
