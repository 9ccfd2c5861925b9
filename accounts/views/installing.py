"""The files that browsers and crawlers look for at fixed addresses."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

NIGHT = "#091713"


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    # The flower keeps inside the safe circle, so one picture serves masked and unmasked.
    icons = [
        {
            "src": static(f"icons/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    described = {
        "id": "/",
        "name": _("Omi"),
        "short_name": _("Omi"),
        "description": _("Play Omi online"),
        "lang": get_language(),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": NIGHT,
        "theme_color": NIGHT,
        "categories": ["games"],
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("icons/icon-192.png"))


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    # Tables stay open to robots, or chat apps could not preview an invite.
    lines = "User-agent: *\nDisallow: /account/\nDisallow: /admin/\n"
    return HttpResponse(lines, content_type="text/plain")
