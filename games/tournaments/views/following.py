"""What anybody sees: the list of tournaments, a tournament's live page, and its downloads."""

from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.spreadsheets import csv_download
from accounts.viewer import viewer_of
from games.live import pages
from games.scorepad.models import Pad
from games.scorepad.views import LAST_PAD
from games.tournaments import export
from games.tournaments.forms import FORMAT
from games.tournaments.models import Tournament
from games.tournaments.programme import Programme
from games.tournaments.services import pads
from games.tournaments.showing import TournamentState
from games.tournaments.views.access import ENTERED_AS, number_in, of_tournament

MOST_LISTED = 50


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    every = Tournament.objects.newest_first()
    own = list(every.of(viewer_of(request).id)[:MOST_LISTED])
    listed = [each for each in every.filter(listed=True)[:MOST_LISTED] if each not in own]
    context = {"own": own, "listed": listed}
    return render(request, "tournaments/index.html", context)


@require_safe
@of_tournament
def page(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    """A tournament's page. An entrant with no account is known by their session's link."""
    entered = tournament.pairs.filter(secret=request.session.get(ENTERED_AS, "")).first()
    player_id = viewer_of(request).id
    if entered is None or (player_id and tournament.competitors.filter(player=player_id).exists()):
        return live_page(request, tournament)
    return live_page(request, tournament, entered.secret)


def live_page(request: HttpRequest, tournament: Tournament, secret: str = "") -> HttpResponse:
    """Render a tournament's page, which is live unless it shows an earlier round."""
    viewer, programme = viewer_of(request), Programme(tournament)
    display = TournamentState(programme, number_in(request, "round"))
    socket = pages.socket_url(f"/ws/e/{tournament.code}/") + (f"&pair={secret}" if secret else "")
    pair = display.pair_of(viewer.id, secret)
    context = {
        "tournament": tournament,
        "in_its_club": tournament.is_in_a_club_of(viewer.id),
        "programme": programme,
        "pair": pair,
        "readings": pads.readings(programme, pair, _pads_at_hand(request)) if pair else [],
        "regions": display.regions(viewer.language, viewer.id, secret),
        "socket_url": socket if display.number == programme.round and not viewer.banned else "",
        "projected": "screen" in request.GET,
        "meaning": next(each.meaning for each in FORMAT.choices if each.value == tournament.format),
    }
    return render(request, "tournaments/page.html", context)


def _pads_at_hand(request: HttpRequest) -> QuerySet[Pad]:
    """The pad that sent the player here, or else the last that this browser started."""
    if code := request.GET.get("pad", ""):
        return Pad.objects.filter(code=slugify(code))
    last = request.session.get(LAST_PAD)
    return Pad.objects.filter(pk=last) if last else Pad.objects.none()


@require_safe
@of_tournament
def as_json(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    whole = export.as_json(Programme(tournament))
    return JsonResponse(whole, json_dumps_params={"ensure_ascii": False})


@require_safe
@of_tournament
def as_csv(request: HttpRequest, tournament: Tournament, part: str) -> HttpResponse:
    rows = {"standings": export.standings_rows, "games": export.games_rows}.get(part)
    if rows is None:
        raise Http404
    return csv_download(f"{part}.csv", rows(Programme(tournament)))
