"""What a page with a socket needs in order to load whole."""

from typing import Any

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest

from accounts.viewer import viewer_of
from games.live.alerts import Refusal
from games.play import screen, snapshot
from games.play.page import TablePage
from games.tables.models import Table


def build() -> str:
    """Changes with the scripts and styles, so that a page from before an upgrade reloads."""
    return str(getattr(staticfiles_storage, "manifest_hash", "") or "unhashed")


def socket_url(path: str) -> str:
    return f"{path}?build={build()}"


def table_context(request: HttpRequest, table: Table) -> dict[str, Any]:
    origin = settings.OMI_PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    page = TablePage(snapshot.read(table.pk), viewer_of(request), origin)
    return {
        "page": page,
        "regions": [*screen.regions(page), Refusal()],
        "socket_url": socket_url(f"/ws/t/{table.code}/"),
        "pace": settings.OMI_PACE,
        "code": table.code,
    }
