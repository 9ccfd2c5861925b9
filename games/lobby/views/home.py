"""The home page: what can be done now, and then the tables and the features' cards."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Player
from games.live import pages
from games.lobby import last_choice
from games.lobby.listing import held_seats, regions

AHEAD_OF_THE_TABLES = 2
"""How many of `HOME_CARDS`, which are in order of importance, come before the tables."""


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    player = request.user if isinstance(request.user, Player) else Player()
    rules, level = last_choice.computer(player)
    context = {
        "regions": regions(),
        "socket_url": pages.socket_url("/ws/lobby/"),
        "leading_cards": settings.HOME_CARDS[:AHEAD_OF_THE_TABLES],
        "cards": settings.HOME_CARDS[AHEAD_OF_THE_TABLES:],
        "computer_rules": rules,
        "level": level,
        "for_friends": last_choice.for_friends(player),
    }
    return render(request, "lobby/lobby.html", context | _held(request))


@require_safe
@never_cache
def held(request: HttpRequest) -> HttpResponse:
    """The viewer's seats, which the page asks for again while one could start or be lost."""
    return render(request, "lobby/held.html", _held(request))


def _held(request: HttpRequest) -> dict[str, object]:
    tables = held_seats(request.user.pk) if request.user.pk else []
    return {"held": tables, "may_change": any(not table.terms.solo for table in tables)}
