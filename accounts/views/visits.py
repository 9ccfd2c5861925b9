"""What the account views share: who is asking, and where to send them afterwards."""

from collections.abc import Callable
from functools import wraps

from django.contrib import auth
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.middleware.csrf import rotate_token
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme

from accounts import services
from accounts.htmx import HtmxRequest
from accounts.middleware import renew
from accounts.models import Player

LONGEST_ADDRESS = 1000


def next_path(request: HttpRequest) -> str:
    """Where the visitor was going: always a path on this site."""
    wanted = request.POST.get("next") or request.GET.get("next") or ""
    ours = (
        wanted.startswith("/")
        and wanted.isprintable()
        and len(wanted) <= LONGEST_ADDRESS
        and url_has_allowed_host_and_scheme(wanted, allowed_hosts=None)
    )
    return wanted if ours else "/"


def go_on(request: HttpRequest) -> HttpResponse:
    return HttpResponseRedirect(next_path(request))


def enter(request: HttpRequest, player: Player) -> None:
    """Log this browser in as `player`, in place of whoever it was."""
    before, secret = request.user.pk, request.META.get("CSRF_COOKIE")
    if before not in (None, player.pk):
        auth.logout(request)  # for its signal: this browser must stop getting their pushes
    auth.login(request, player)
    renew(request, player)
    if before not in (None, player.pk):
        _left(before)
    elif secret:
        # Logging in replaces it, which would spoil every form in this visitor's other tabs.
        request.META["CSRF_COOKIE"] = secret


def leave(request: HttpRequest) -> None:
    """Log this browser out. Its open pages cannot act for whoever uses it next."""
    before = request.user.pk
    auth.logout(request)
    if before is not None:
        rotate_token(request)
        _left(before)


def _left(player_id: int) -> None:
    services.cancel_own_link(player_id)
    services.announce_change(player_id)


def player_required(
    view: Callable[[HtmxRequest, Player], HttpResponse],
) -> Callable[[HtmxRequest], HttpResponse]:
    @wraps(view)
    def guarded(request: HtmxRequest) -> HttpResponse:
        if isinstance(request.user, Player):
            return view(request, request.user)
        if request.htmx:
            return HttpResponse(status=403)
        return redirect(reverse("accounts:name", query={"next": reverse("accounts:settings")}))

    return guarded
