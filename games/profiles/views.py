from datetime import timedelta
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_safe
from django.views.decorators.vary import vary_on_headers

from accounts import limits
from accounts.htmx import HtmxRequest, wants_part
from accounts.models import Player
from accounts.services import delete_player
from accounts.templatetags.shell import public_url
from accounts.views.visits import leave, player_required
from games.matches.models import Match
from games.profiles import figures, graph, history
from games.profiles.export import export
from games.profiles.forms import DeletionForm
from ratings import reports
from ratings.leaderboard import GAMES, Board
from ratings.models import Rating
from ratings.paging import chosen_game

EXPORTS = limits.Limit("exports", times=10, per=timedelta(hours=1))


@require_safe
@vary_on_headers("HX-Request", "HX-Target")
def player(request: HtmxRequest, pk: int) -> HttpResponse:
    shown, query = get_object_or_404(Player, pk=pk), request.GET
    career = history.Career(pk, request.user.pk, chosen_game(request))
    players = career.players
    context: dict[str, Any] = {
        "player": shown,
        "players": players,
        "matches": career.page(query.get("result", ""), query.get("rated", ""), query.get("page")),
        "results": history.RESULTS,
    }
    if wants_part(request) and request.htmx.target == "history":
        return render(request, "profiles/history.html", context)
    rating = Rating.objects.filter(player=pk, players=players).first() if shown.ranked else None
    context |= {
        "games": GAMES,
        "rating": rating,
        "line": rating and not rating.provisional and Board(players).line_of(rating, shown.name),
        "graph": rating and graph.graph(graph.course(pk, players)),
        "figures": figures.figures(pk, players),
        "partners": figures.best_partners(career.performances) if players == 4 else [],
    }
    template = "profiles/career.html" if wants_part(request) else "profiles/player.html"
    return render(request, template, context)


@require_safe
def grade(request: HttpRequest, key: str) -> HttpResponse:
    """The viewer's own grade in a match, with its parts, as the result screen showed it."""
    match = get_object_or_404(Match, key=key)
    report = reports.read(match).of(request.user.pk)
    if report is None:
        raise Http404
    return render(request, "profiles/grade.html", {"match": match, "report": report})


@require_safe
@never_cache
@player_required
def download(request: HttpRequest, player: Player) -> HttpResponse:
    if not limits.allow(EXPORTS, player.pk):
        messages.error(request, limits.TOO_OFTEN)
        return redirect("accounts:settings")
    return JsonResponse(
        export(player, partial(public_url, request=request)),
        json_dumps_params={"ensure_ascii": False, "indent": 1},
        headers={"Content-Disposition": 'attachment; filename="omi-data.json"'},
    )


@sensitive_post_parameters("password")
@require_http_methods(["GET", "HEAD", "POST"])
@player_required
def delete(request: HttpRequest, player: Player) -> HttpResponse:
    if player.is_staff:
        # Their entries in the admin's log would go with them.
        return render(request, "profiles/delete.html", status=403)
    form = DeletionForm(player, request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return render(request, "profiles/delete.html", {"form": form})
    delete_player(player)
    leave(request)
    messages.success(request, _("Your account is deleted."))
    return redirect("lobby:home")
