from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.htmx import HtmxRequest, wants_part
from accounts.viewer import viewer_of
from ratings.leaderboard import GAMES, Board
from ratings.models import Rating
from ratings.paging import chosen_game


@require_safe
@vary_on_headers("HX-Request")
def leaderboard(request: HtmxRequest) -> HttpResponse:
    players, this_month = chosen_game(request) or 4, request.GET.get("period") == "month"
    established, provisional = Board(players, False, this_month), Board(players, True, this_month)
    viewer = viewer_of(request)
    rating = Rating.objects.filter(player=viewer.id, players=players).first() if viewer.id else None
    own, idle = None, False
    if rating:
        own = (provisional if rating.provisional else established).line_of(rating, viewer.name)
        if idle := this_month and not own:
            own = Board(players, rating.provisional).line_of(rating, viewer.name)
    context = {
        "games": GAMES,
        "players": players,
        "this_month": this_month,
        "established": established.page(request.GET.get("page")),
        "provisional": provisional.page(request.GET.get("new")),
        "rating": rating,
        "own": [own] if own else [],
        "idle": idle,
    }
    template = "ratings/boards.html" if wants_part(request) else "ratings/leaderboard.html"
    return render(request, template, context)
