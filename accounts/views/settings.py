"""The settings page, and the forms on it."""

from datetime import timedelta

from django.conf import settings
from django.contrib import auth, messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from accounts import limits, services
from accounts.forms import UNUSABLE, PasswordForm, PreferencesForm
from accounts.htmx import HtmxRequest
from accounts.models import Player
from accounts.views.entering import RECOVERED_AT
from accounts.views.visits import go_on, player_required

PASSWORD_CHANGES = limits.Limit("password-changes", times=15, per=timedelta(minutes=15))
RECOVERY_GRACE = timedelta(hours=1)


@sensitive_post_parameters("current", "password")
@require_http_methods(["GET", "HEAD", "POST"])
@player_required
def overview(request: HttpRequest, player: Player) -> HttpResponse:
    """Show the settings page. A POST sets the password."""
    posted = request.POST if request.method == "POST" else None
    form = PasswordForm(player, posted, ask_current=_must_give_password(request, player))
    if form.is_bound:
        # Without a fragment of its own, a redirect keeps the form's and scrolls past the message.
        top = f"{reverse('accounts:settings')}#top"
        try:
            if _change_password(request, player, form):
                return redirect(top)
        except ValidationError as refusal:
            messages.error(request, refusal.messages[0])
            return redirect(top)
    context = {
        "player": player,
        "password_form": form,
        "ignores": player.ignores.select_related("ignored").order_by("ignored__name"),
    }
    return render(request, "accounts/settings.html", context)


@require_POST
@player_required
def preferences(request: HtmxRequest, player: Player) -> HttpResponse:
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest(escape(UNUSABLE))
    chosen, changed = form.cleaned_data, request.POST.get("changed", "")
    services.change_preferences(
        player.pk, {changed: chosen[changed]} if changed in chosen else chosen
    )
    if request.htmx:
        return HttpResponse(escape(_("Saved.")))
    messages.success(request, _("Saved."))
    return redirect("accounts:settings")


@require_POST
@player_required
def unignore(request: HttpRequest, player: Player) -> HttpResponse:
    other = request.POST.get("player", "")
    if not (other.isascii() and other.isdigit() and len(other) < 19):
        return HttpResponseBadRequest(escape(UNUSABLE))
    services.unignore(player.pk, int(other))
    return redirect("accounts:settings")


@require_POST
def language(request: HttpRequest) -> HttpResponse:
    code = request.POST.get("language", "")
    if code not in dict(settings.LANGUAGES):
        return HttpResponseBadRequest(escape(UNUSABLE))
    if isinstance(request.user, Player):
        services.set_language(request.user.pk, code)
    response = go_on(request)
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        code,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=request.is_secure(),
        samesite="Lax",
    )
    return response


def _change_password(request: HttpRequest, player: Player, form: PasswordForm) -> bool:
    if not limits.allow(PASSWORD_CHANGES, player.pk):
        raise limits.TooOften
    if not form.is_valid():
        return False
    services.set_password(player, form.cleaned_data["password"], request)
    request.session.pop(RECOVERED_AT, None)
    auth.update_session_auth_hash(request, player)
    messages.success(request, _("Your password is saved. Use it to log in on any other device."))
    return True


def _must_give_password(request: HttpRequest, player: Player) -> bool:
    """Whether to ask for the current password: not of one who came by a recovery link."""
    since = timezone.now().timestamp() - request.session.get(RECOVERED_AT, 0)
    return player.has_usable_password() and since > RECOVERY_GRACE.total_seconds()
