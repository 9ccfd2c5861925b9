"""The admin as a moderator meets it: one short menu, in plain words."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils import translation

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

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        context = {"waiting": Report.objects.waiting().count(), **(extra_context or {})}
        return super().index(request, context)

    def password_change(self, request: HttpRequest, extra_context: object = None) -> Any:
        # The site's own page limits guesses, and ends the sockets of other devices.
        return redirect("accounts:settings")
