"""Starting a round, and a game's page, where the organiser gives or corrects its result."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.viewer import viewer_of
from games.matches.refusal import Refused
from games.matches.signals import may_see
from games.tournaments.forms import GameResultForm
from games.tournaments.models import Tournament
from games.tournaments.programme import Programme
from games.tournaments.services import results, rounds
from games.tournaments.views.access import authority_of, for_organisers, number_in, of_tournament


@for_organisers
def start(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if request.method == "POST":
        number, verb = number_in(request, "round"), request.POST.get("verb")
        try:
            if verb == "take_back":
                rounds.take_back(tournament.pk, number, authority_of(request))
            else:
                rounds.start(tournament.pk, number or None, leave_out=verb == "leave_out")
        except rounds.EntriesLeftOut as missing:
            context = {"tournament": tournament, "pairs": missing.pairs}
            return render(request, "tournaments/missing.html", context)
    return redirect(tournament)


@require_safe
@of_tournament
def game(request: HttpRequest, tournament: Tournament, game_id: int) -> HttpResponse:
    return _game_page(request, tournament, game_id)


@for_organisers
def rule(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if request.method != "POST":
        return redirect(tournament)
    game_id, form = number_in(request, "game"), GameResultForm(request.POST)
    if cards := request.POST.get("cards"):
        results.move(tournament.pk, game_id, real=cards == "real")
        return redirect(tournament)
    if form.is_valid():
        try:
            results.rule(tournament.pk, game_id, form.result, authority_of(request))
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, _("Saved: %(result)s") % {"result": form.result})
            return redirect(tournament)
    return _game_page(request, tournament, game_id, form)


def _game_page(
    request: HttpRequest, tournament: Tournament, game_id: int, form: GameResultForm | None = None
) -> HttpResponse:
    programme = Programme(tournament)
    fixture = programme.fixture(game_id)
    own = {"round": fixture.round, "first": fixture.first, "second": fixture.second}
    given = dict(
        zip(("first", "second"), (fixture.result or fixture.report).score or (), strict=False)
    )
    viewer_id, match = viewer_of(request).id, fixture.match
    context = {
        "tournament": tournament,
        "programme": programme,
        "game": fixture,
        "pads": fixture.pads.select_related("pad", "pair"),
        "replayable": fixture.decided and match and may_see(match, viewer_id),
        "runs": tournament.is_run_by(viewer_id),
        "form": form or GameResultForm(initial=given),
        "rulings": tournament.rulings.with_names().filter(**own),
    }
    return render(request, "tournaments/game.html", context)
