"""The admin site: one short menu, and the count of waiting reports on every page."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, URLResolver, path
from django.utils import translation
from django.views.decorators.cache import never_cache

from games.chat.models import Report


class ModerationSite(admin.AdminSite):
    site_header = site_title = "Omi moderation"
    index_title = "Home"
    index_template = "admin/moderation/home.html"
    empty_value_display = "–"

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        @wraps(view)
        def in_english(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            # Its own words are English, so a moderator's language for playing would mix two.
            translation.activate("en")
            return view(request, *args, **kwargs)

        return super().admin_view(in_english, cacheable)

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        sections = []
        for app in super().get_app_list(request, app_label):
            for entry in app["models"]:
                pages: Any = self.get_model_admin(entry["model"])
                sections.append({**entry, "name": pages.label, "pages": pages})
        if not sections:
            return []
        sections.sort(key=lambda section: section["pages"].position)
        return [
            {"name": "Moderation", "app_label": "all", "app_url": "/admin/", "models": sections}
        ]

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        return {**super().each_context(request), "waiting": _waiting_for(request)}

    def get_urls(self) -> list[URLResolver | URLPattern]:
        return [path("waiting/", waiting_reports, name="waiting"), *super().get_urls()]

    def password_change(self, request: HttpRequest, extra_context: object = None) -> Any:
        # The site's own page limits guesses, and ends the sockets of other devices.
        return redirect("accounts:settings")


@never_cache
def waiting_reports(request: HttpRequest) -> TemplateResponse:
    """The banner that a moderator's pages outside the admin keep asking for."""
    context = {"waiting": _waiting_for(request)}
    return TemplateResponse(request, "admin/moderation/waiting.html", context)


def _waiting_for(request: HttpRequest) -> int:
    return Report.objects.waiting().count() if request.user.has_perm("chat.view_report") else 0
