"""Entering oneself, and what a pair does by its secret link."""

from datetime import timedelta

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts import limits
from accounts.models import Player
from accounts.viewer import viewer_of
from games.matches.refusal import NOT_NOW, Refused
from games.tournaments import lists
from games.tournaments.effects import Requester
from games.tournaments.forms import GameResultForm
from games.tournaments.models import Tournament
from games.tournaments.services import entries, field, pads, results
from games.tournaments.views.access import ENTERED_AS, number_in, of_tournament
from games.tournaments.views.following import live_page

# A whole hall may share one address.
ENTRIES = limits.Limit("entries", times=600, per=timedelta(hours=1))


@of_tournament
def enter(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if request.method != "POST":
        return redirect(tournament)
    typed = "" if tournament.online else request.POST.get("partner", "").strip()
    with limits.spending(ENTRIES, limits.address_of(request)):
        who, partner = _who(request, tournament), lists.checked_name(typed) if typed else ""
        pair = entries.enter(tournament.pk, who, partner, single="single" in request.POST)
    if isinstance(who, str):
        request.session[ENTERED_AS] = pair.secret
    return redirect(pair)


@require_http_methods(["GET", "HEAD", "POST"])
@of_tournament
def own_page(request: HttpRequest, tournament: Tournament, secret: str) -> HttpResponse:
    pair = get_object_or_404(tournament.pairs, secret=secret)
    if request.method != "POST":
        if pair.drawn and not tournament.is_run_by(viewer_of(request).id):
            request.session[ENTERED_AS] = secret
        return live_page(request, tournament, secret)
    match request.POST.get("verb"):
        case "accept":
            entries.accept(pair, _who(request, tournament))
        case "claim" if isinstance(request.user, Player):
            entries.claim(pair, number_in(request, "place"), request.user)
        case "report":
            form = GameResultForm({side: request.POST.get(side) for side in ("first", "second")})
            if not form.is_valid():
                raise ValidationError(list(map(str, form.non_field_errors())))
            results.report(pair, number_in(request, "game"), form.result)
        case "pad":
            return redirect(pads.pad_for(pair, number_in(request, "game")).edit_url)
        case "withdraw":
            field.withdraw(tournament.pk, pair.pk, Requester(viewer_of(request).id), own_wish=True)
            return redirect(tournament)
        case _:
            raise Refused(NOT_NOW)
    return redirect(pair)


def _who(request: HttpRequest, tournament: Tournament) -> Player | str:
    """Who is entering: the player or, at real tables, just a typed name."""
    if isinstance(request.user, Player):
        return request.user
    if tournament.online:
        raise Refused(_("Take a name first."))
    return lists.checked_name(request.POST.get("person", ""))
