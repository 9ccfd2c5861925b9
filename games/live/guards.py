"""What a view that acts for a player checks first, and how it passes on a refusal."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from accounts import once
from accounts.htmx import HtmxRequest
from accounts.models import Player
from accounts.viewer import viewer_of
from accounts.views import naming
from games.matches.refusal import Refused

View = Callable[..., HttpResponse]


def for_a_player(view: View) -> View:
    """Decorate a view to get its player. A refusal leads back to the lobby, which says why.

    A visitor who presses a lone button is asked for a name, and that form then posts here.
    """

    @wraps(view)
    def guarded(request: HtmxRequest, **from_path: str) -> HttpResponse:
        if naming.ARRIVING in request.POST and (refused := naming.arrive(request)):
            return refused
        if not isinstance(request.user, Player):
            return _go_to(request, _naming(request, from_path))
        try:
            if viewer_of(request).banned:
                raise Refused(_("You cannot join a table while you are banned."))
            return view(request, request.user, **from_path)
        except Refused as refusal:
            messages.error(request, str(refusal))
            return _go_to(request, reverse("lobby:home"))

    return guarded


def _go_to(request: HtmxRequest, path: str) -> HttpResponse:
    """A redirect that moves the whole page, even when htmx asked for a part of it."""
    return HttpResponseClientRedirect(path) if request.htmx else redirect(path)


def _naming(request: HtmxRequest, from_path: dict[str, str]) -> str:
    if request.resolver_match and request.resolver_match.namespace == "play":
        return reverse("play:table", kwargs=from_path)
    if request.method != "POST":
        return naming.address(request.path)
    lone_button = not request.htmx and set(request.POST) <= {"csrfmiddlewaretoken", once.FIELD}
    return naming.address(reverse("lobby:home"), then=request.path if lone_button else "")
