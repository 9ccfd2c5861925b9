"""Taking a name, and changing it."""

from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.core import signing
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts import limits, names, services
from accounts.models import Player
from accounts.viewer import viewer_of
from accounts.views.visits import enter, go_on, next_path

ARRIVING = "arriving"
"""Marks the form of a visitor who has no name, as against one that renames."""

# Generous, because a whole campus may share one address.
NEW_NAMES = limits.Limit("new-names", times=1000, per=timedelta(hours=1))
RENAMES = limits.Limit("renames", times=5, per=timedelta(days=1))


@require_http_methods(["GET", "HEAD", "POST"])
def name(request: HttpRequest) -> HttpResponse:
    player = request.user
    if request.method != "POST":
        return go_on(request) if player.is_authenticated else _ask(request)
    if ARRIVING in request.POST or not isinstance(player, Player):
        return arrive(request) or go_on(request)
    try:
        _rename(request, player, request.POST.get("name", ""))
    except ValidationError as refusal:
        return _ask(request, refusal)
    return go_on(request)


def arrive(request: HttpRequest) -> HttpResponse | None:
    """Log a visitor in under the name that they posted, or return the form with its refusal."""
    typed, player = request.POST.get("name", ""), request.user
    if isinstance(player, Player):
        # They took a name in another tab since this form was drawn, and do not mean to change it.
        if names.fold(typed) != names.fold(player.name):
            messages.info(request, _("You are already here as %(name)s.") % {"name": player.name})
        return None
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    language = chosen if chosen in dict(settings.LANGUAGES) else ""
    ticket = request.POST.get("csrfmiddlewaretoken", "")
    try:
        with limits.spending(NEW_NAMES, limits.address_of(request)):
            player = services.claim_name(typed, language, ticket)
    except ValidationError as refusal:
        return _ask(request, refusal)
    enter(request, player)
    return None


def _rename(request: HttpRequest, player: Player, typed: str) -> None:
    if names.tidy(typed) == player.name:
        return
    viewer = viewer_of(request)
    # A new name is a line of chat, and a way to slip out from under a report.
    if viewer.muted or viewer.banned:
        raise ValidationError(_("You cannot change your name while you are muted or banned."))
    with limits.spending(RENAMES, player.pk):
        services.rename(player, typed)
    messages.success(request, _("You are now %(name)s.") % {"name": player.name})


def address(onward: str, then: str = "") -> str:
    """The name form's URL. With `then`, the form posts there, to a view that calls `arrive`."""
    signed = {"then": signing.Signer(salt="then").sign(then)} if then else {}
    return reverse("accounts:name", query={"next": onward, **signed})


def _ask(request: HttpRequest, refusal: ValidationError | None = None) -> HttpResponse:
    onward, action = next_path(request), request.path
    with suppress(signing.BadSignature):
        action = signing.Signer(salt="then").unsign(request.GET.get("then", ""))
    typed = request.POST.get("name", "") if refusal else ""
    context = {
        "name_action": action,
        "next": onward,
        "here": address(onward, then=action),
        "typed_name": names.tidy(typed)[: names.MAX_KEY_LENGTH],
        "name_error": refusal.messages[0] if refusal else "",
        "suggestions": getattr(refusal, "suggestions", []),
        "holder": getattr(refusal, "holder", ""),
    }
    status = 429 if isinstance(refusal, limits.TooOften) else 200
    return render(request, "accounts/name.html", context, status=status)
