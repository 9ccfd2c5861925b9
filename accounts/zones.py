"""The viewer's time zone, which the browser keeps in a cookie."""

from datetime import tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.http import HttpRequest
from django.utils import timezone


def zone_of(request: HttpRequest) -> tzinfo:
    """The viewer's time zone, which is Sri Lanka's until the browser has said.

    It is not activated for every request, because the site's own days and months are Sri Lanka's.
    """
    try:
        return ZoneInfo(request.COOKIES.get("zone", ""))
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return timezone.get_default_timezone()
