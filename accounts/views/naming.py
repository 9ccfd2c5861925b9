"""Taking a name, and changing it."""

from datetime import timedelta

from django.conf import settings
from django.contrib import messages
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

# Generous, because a whole campus may share one address.
NEW_NAMES = limits.Limit("new-names", times=1000, per=timedelta(hours=1))
RENAMES = limits.Limit("renames", times=5, per=timedelta(days=1))


@require_http_methods(["GET", "HEAD", "POST"])
def name(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return go_on(request) if request.user.is_authenticated else _ask(request)
    typed = request.POST.get("name", "")
    try:
        if isinstance(request.user, Player):
            _rename(request, request.user, typed)
        else:
            _arrive(request, typed)
    except ValidationError as refusal:
        return _ask(request, typed, refusal)
    return go_on(request)


def _arrive(request: HttpRequest, typed: str) -> None:
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    language = chosen if chosen in dict(settings.LANGUAGES) else ""
    with limits.spending(NEW_NAMES, limits.address_of(request)):
        player = services.claim_name(typed, language, request.POST.get("csrfmiddlewaretoken", ""))
    enter(request, player)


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


def _ask(
    request: HttpRequest, typed: str = "", refusal: ValidationError | None = None
) -> HttpResponse:
    onward = next_path(request)
    context = {
        "next": onward,
        "here": reverse("accounts:name", query={"next": onward}),
        "typed_name": names.tidy(typed)[: names.MAX_KEY_LENGTH],
        "name_error": refusal.messages[0] if refusal else "",
        "suggestions": refusal.suggestions if isinstance(refusal, services.NameTaken) else [],
    }
    status = 429 if isinstance(refusal, limits.TooOften) else 200
    return render(request, "accounts/name.html", context, status=status)
