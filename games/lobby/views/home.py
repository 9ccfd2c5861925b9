from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Player
from accounts.viewer import viewer_of
from games.live import pages
from games.lobby import last_choice
from games.lobby.listing import held_seats, regions


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    viewer = viewer_of(request)
    context: dict[str, object] = {
        "regions": regions(),
        "socket_url": pages.socket_url("/ws/lobby/"),
        "cards": settings.HOME_CARDS,
        "held": held_seats(viewer.id) if viewer.id else [],
    }
    if isinstance(request.user, Player):
        context["computer_rules"], context["level"] = last_choice.computer(request.user)
    return render(request, "lobby/lobby.html", context)
