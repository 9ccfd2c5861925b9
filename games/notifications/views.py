"""A player's notifications, their switches, and this browser's subscription."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import Player
from accounts.views.visits import player_required
from games.notifications import services
from games.notifications.forms import DeviceForm, KindsForm
from games.notifications.models import DEVICE, Notification

SHOWN = 50


@require_safe
@never_cache
@player_required
def inbox(request: HttpRequest, player: Player) -> HttpResponse:
    latest = list(player.notifications.readable().select_related("by").order_by("-pk")[:SHOWN])
    services.mark_read(player.pk)
    return render(
        request, "notifications/inbox.html", {"latest": latest, "form": KindsForm(player)}
    )


@require_http_methods(["GET", "POST"])
@never_cache
def open_one(request: HttpRequest, pk: int) -> HttpResponse:
    """Mark a banner's notification read. Its link follows it, and its close button posts."""
    told = get_object_or_404(Notification, pk=pk, player=request.user.pk)
    services.mark_read(told.player_id, told.path)
    return HttpResponse(status=204) if request.method == "POST" else redirect(told.path)


@require_POST
@player_required
def choose(request: HttpRequest, player: Player) -> HttpResponse:
    form = KindsForm(player, request.POST)
    if form.is_valid():
        services.choose_kinds(player.pk, form.silenced)
        messages.success(request, _("Saved."))
    return redirect("notifications:inbox")


@require_POST
@player_required
def subscribe(request: HttpRequest, player: Player) -> HttpResponse:
    form = DeviceForm(request.POST)
    if not form.is_valid():
        why = next(iter(form.errors.values()))[0]
        return HttpResponse(why, "text/plain; charset=utf-8", status=400)
    request.session[DEVICE] = services.subscribe(
        player.pk, get_language() or "en", **form.cleaned_data
    ).pk
    return HttpResponse(status=204)


@require_POST
@player_required
def unsubscribe(request: HttpRequest, player: Player) -> HttpResponse:
    services.unsubscribe(player.pk, request.session.pop(DEVICE, None))
    return HttpResponse(status=204)
