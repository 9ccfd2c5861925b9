"""A request as django-htmx's middleware leaves it."""

from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails


class HtmxRequest(HttpRequest):
    htmx: HtmxDetails


def wants_part(request: HtmxRequest) -> bool:
    """Whether to answer with a fragment. Going back in history, htmx needs the whole page."""
    return bool(request.htmx) and not request.htmx.history_restore_request
