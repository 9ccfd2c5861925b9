"""A club's members and its settings."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.zones import zone_of
from games.board.forms import rules_as_fields
from games.clubs import presence
from games.clubs.forms import ClubRulesForm, DescriptionForm, MemberForm, NightForm
from games.clubs.models import Member
from games.clubs.schedule import Schedule
from games.clubs.services import founding, membership, nights
from games.clubs.services.locking import OWNERS_ONLY, member_of
from games.clubs.views.guards import club_page, for_a_member
from games.matches.refusal import Refused

_SAVING: dict[str, Callable[[Member, Any], None]] = {
    "mine": lambda member, form: membership.choose(member, **form.cleaned_data),
    "about": lambda member, form: founding.describe(member, **form.cleaned_data),
    "night": lambda member, form: nights.schedule(member, Schedule(**form.cleaned_data)),
    "rules": lambda member, form: founding.set_rules(
        member, form.rules, form.cleaned_data["turn_clock"], form.cleaned_data["bots_fill_in"]
    ),
}


@require_safe
@for_a_member
def members(request: HttpRequest, member: Member) -> HttpResponse:
    everybody = member.club.members.select_related("player").order_by("-owner", "pk")
    context = {"members": everybody, "here": presence.here(member.club) | {member.player_id}}
    return club_page(request, member, "members", context)


@require_safe
@for_a_member
def one_member(request: HttpRequest, member: Member, player_id: int) -> HttpResponse:
    if not member.owner:
        raise Refused(OWNERS_ONLY)
    return club_page(request, member, "member", {"other": member_of(member.club, player_id)})


@require_http_methods(["GET", "HEAD", "POST"])
@for_a_member
def settings(request: HttpRequest, member: Member) -> HttpResponse:
    """Show and save the club's settings: several forms, of which `part` names the one sent."""
    part = request.POST.get("part", "")
    parts = _forms(request, member, part)
    if part in parts and parts[part].is_valid():
        try:
            _SAVING[part](member, parts[part])
        except Refused as refusal:
            parts[part].add_error(None, str(refusal))
        else:
            messages.success(request, _("Saved."))
            return redirect(member.club)
    return club_page(request, member, "settings", parts)


def _forms(request: HttpRequest, member: Member, sent: str) -> dict[str, forms.Form]:
    club = member.club
    night = asdict(club.schedule) if club.schedule else {"zone": zone_of(request), "weekly": True}
    table = {"turn_clock": club.turn_clock, "bots_fill_in": club.bots_fill_in}
    parts: dict[str, tuple[type[forms.Form], dict[str, Any]]] = {
        "mine": (MemberForm, {"nickname": member.nickname, "notified": member.notified}),
        "about": (DescriptionForm, {"name": club.name, "call_link": club.call_link}),
        "night": (NightForm, night),
        "rules": (ClubRulesForm, rules_as_fields(club.rules) | table),
    }
    return {
        part: form(request.POST if part == sent else None, initial=initial)
        for part, (form, initial) in parts.items()
    }


def button(service: Callable[..., None], then: str, **fixed: Any) -> Callable[..., HttpResponse]:
    """A view for a button: it calls `service` with the member, and goes to the page `then`."""

    @require_POST
    @for_a_member
    def view(request: HttpRequest, member: Member, **from_path: int) -> HttpResponse:
        service(member, **from_path, **fixed)
        return redirect(then, *[member.club.code] if then.startswith("clubs:") else [])

    return view
