"""Making a tournament, and its settings."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.models import Player
from accounts.viewer import viewer_of
from accounts.zones import zone_of
from games.clubs.models import Club
from games.live.guards import for_a_player
from games.matches.refusal import Refused
from games.tournaments.forms import TournamentForm
from games.tournaments.models import Format, Tournament
from games.tournaments.services import organising
from games.tournaments.views.access import for_organisers, number_in


@require_http_methods(["GET", "HEAD", "POST"])
@for_a_player
def new(request: HttpRequest, player: Player) -> HttpResponse:
    draft = Tournament(format=Format.KNOCKOUT)
    if code := request.POST.get("club") or request.GET.get("club"):
        draft.club = get_object_or_404(Club.objects.of(player.pk), code=code)
        draft.options = draft.club.rules.spelled_out() if draft.club.rules.players == 4 else {}
    return _edit(request, draft, player)


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def settings(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    verb = request.POST.get("verb")
    if verb is None:
        return _edit(request, tournament)
    if viewer_of(request).id != tournament.organiser_id:
        raise PermissionDenied
    if verb == "delete":
        organising.delete(tournament.pk)
        messages.success(request, _("The tournament has been deleted."))
        return redirect("tournaments:index")
    if verb == "add_helper":
        organising.add_helper(tournament.pk, request.POST.get("helper", ""))
    elif verb == "remove_helper":
        organising.remove_helper(tournament.pk, number_in(request, "helper"))
    return redirect(f"{request.path}#helpers")


def _edit(
    request: HttpRequest, tournament: Tournament, maker: Player | None = None
) -> HttpResponse:
    with timezone.override(zone_of(request)):
        form = TournamentForm(request.POST if request.method == "POST" else None, tournament)
        if form.is_valid():
            try:
                if maker:
                    return redirect(organising.create(maker, club=tournament.club, **form.chosen))
                organising.configure(tournament.pk, **form.chosen)
                return redirect(tournament)
            except Refused as refusal:
                form.add_error(None, str(refusal))
        return render(
            request, "tournaments/settings.html", {"form": form, "tournament": tournament}
        )
