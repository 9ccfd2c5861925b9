"""A club's own page, and the two ways from it to a table."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.templatetags.shell import public_url
from accounts.viewer import viewer_of
from games.clubs import presence, state
from games.clubs.forms import SeatingForm
from games.clubs.models import Member
from games.clubs.services import nights, playing
from games.clubs.sockets import regions_for
from games.clubs.views.guards import club_page, for_a_member
from games.live.alerts import Refusal
from games.matches.refusal import NOT_NOW, Refused
from games.notifications.services import mark_read


@require_safe
@for_a_member
def home(request: HttpRequest, member: Member) -> HttpResponse:
    club = member.club
    mark_read(member.player_id, club.get_absolute_url())
    shown = state.read(club)
    context = {
        "regions": [*regions_for(shown, viewer_of(request)), Refusal()],
        "alone": len(shown.members) == 1,
        "cards": settings.CLUB_CARDS,
    }
    return club_page(request, member, "club", context)


@require_POST
@for_a_member
def play(request: HttpRequest, member: Member) -> HttpResponse:
    return redirect(playing.play(member))


@require_http_methods(["GET", "HEAD", "POST"])
@for_a_member
def seat(request: HttpRequest, member: Member) -> HttpResponse:
    """Seat a round. Those who are here are ticked; the rest are offered, as phones fall asleep."""
    club = member.club
    if request.method == "POST":
        form = SeatingForm(club, request.POST)
        if not form.is_valid():
            raise Refused(NOT_NOW)
        nights.seat_everybody(member, form.cleaned_data["round"], form.cleaned_data["players"])
        return redirect(club)
    night = club.nights.order_by("pk").last()
    rounds = night.rounds if night and not night.is_over else []
    tonight = {p for each in rounds for group in (*each.tables, each.sitting_out) for p in group}
    here, busy = presence.here(club) | {member.player_id}, presence.playing(club)
    members = club.members.filter(player__in=here | tonight - {None}).select_related("player")
    context = {
        "round": len(rounds) + 1,
        "members": members.order_by("pk"),
        "here": here,
        "busy": busy,
    }
    return club_page(request, member, "seat", context)


@require_safe
@for_a_member
def calendar(request: HttpRequest, member: Member) -> HttpResponse:
    club = member.club
    if club.schedule is None:
        raise Http404
    title = _("Omi night: %(club)s") % {"club": club.name}
    link = public_url(club.get_absolute_url(), request)
    return HttpResponse(
        club.schedule.calendar(f"club-{club.code}@omi", title, link, timezone.now()),
        "text/calendar; charset=utf-8",
        headers={"Content-Disposition": 'attachment; filename="omi-night.ics"'},
    )
