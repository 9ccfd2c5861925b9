"""The admin's form for the site-wide notice and the limit on new names."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts import services as accounts
from accounts.models import SiteSettings
from games.chat import services as chat
from games.moderation.admin.base import ModerationAdmin
from games.moderation.admin.links import address_of
from games.moderation.forms import SiteSettingsForm


@admin.register(SiteSettings)
class SiteSettingsAdmin(ModerationAdmin[SiteSettings]):
    label, position = "Notice and new names", 7
    purpose = "Put a notice on every page, or keep brand-new names to stock phrases."

    form = SiteSettingsForm
    fields = ("notice", "restrict_new_names")
    change_form_template = "admin/moderation/site_settings.html"

    def has_change_permission(self, request: HttpRequest, obj: SiteSettings | None = None) -> bool:
        return request.user.has_perm("accounts.change_sitesettings")

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> SiteSettings:
        return SiteSettings.current()

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return redirect(address_of(SiteSettings.current()))

    def save_model(
        self, request: HttpRequest, obj: SiteSettings, form: forms.BaseForm, change: bool
    ) -> None:
        if "notice" in form.changed_data:
            accounts.set_notice(obj.notice)
        if "restrict_new_names" in form.changed_data:
            chat.restrict_new_names(obj.restrict_new_names)

    def construct_change_message(
        self, request: HttpRequest, form: Any, formsets: Any, add: bool = False
    ) -> Any:
        now, changes = form.instance, []
        if "notice" in form.changed_data:
            changes.append(
                f"Set the notice: {now.notice}" if now.notice else "Took the notice down."
            )
        if "restrict_new_names" in form.changed_data:
            restricted = "Kept new names to stock phrases."
            changes.append(restricted if now.restrict_new_names else "Let new names chat freely.")
        return " ".join(reversed(changes)) or "Changed nothing."

    def response_change(self, request: HttpRequest, obj: SiteSettings) -> HttpResponse:
        self.message_user(request, "Saved. Every open page follows at once.")
        return redirect(address_of(obj))
