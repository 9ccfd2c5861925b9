"""Logging in by password or one-time link, and logging out."""

from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from accounts import limits, services
from accounts.forms import LoginForm
from accounts.models import Player
from accounts.views.visits import enter, go_on, leave, next_path, player_required

RECOVERED_AT = "recovered_at"


@sensitive_post_parameters("password")
@require_http_methods(["GET", "HEAD", "POST"])
def login(request: HttpRequest) -> HttpResponse:
    named = {"name": request.GET.get("name")}
    form = LoginForm(request.POST if request.method == "POST" else None, initial=named)
    status = 200
    if form.is_valid():
        name, password = form.cleaned_data["name"], form.cleaned_data["password"]
        try:
            player = auth.authenticate(request, username=name, password=password)
        except limits.TooOften as refusal:
            form.add_error(None, refusal)
            status = 429
        else:
            if isinstance(player, Player):
                enter(request, player)
                return go_on(request)
            form.add_error(None, _("That name and password do not match."))
    context = {"form": form, "next": next_path(request)}
    return render(request, "accounts/login.html", context, status=status)


@require_POST
def logout(request: HttpRequest) -> HttpResponse:
    leave(request)
    return redirect("lobby:home")


@never_cache
@require_POST
@player_required
def new_link(request: HttpRequest, player: Player) -> HttpResponse:
    context = {"path": services.make_login_link(player), "here": reverse("accounts:settings")}
    return render(request, "accounts/new_link.html", context)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def link(request: HttpRequest, token: str) -> HttpResponse:
    """Log in by a one-time link. Only a POST uses it up: chat apps fetch links for previews."""
    if request.method != "POST":
        if owner := services.player_of_link(token):
            return render(request, "accounts/link.html", {"owner": owner})
    elif used := services.use_login_link(token):
        enter(request, used.player)
        messages.success(request, _("You are now %(name)s.") % {"name": used.player.name})
        if not used.recovery:
            return redirect("lobby:home")
        request.session[RECOVERED_AT] = int(timezone.now().timestamp())
        return redirect("accounts:settings")
    return render(request, "accounts/link.html", status=410)
