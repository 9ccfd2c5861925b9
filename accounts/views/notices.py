"""What the banners at the top of a player's pages ask the server."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts import services
from accounts.models import Player
from accounts.viewer import viewer_of
from accounts.views.visits import player_required


@require_safe
@never_cache
def ban(request: HttpRequest) -> HttpResponse:
    """Reload a banned player's page once the ban is over. It polls, having no socket."""
    return HttpResponse(status=204) if viewer_of(request).banned else HttpResponseClientRefresh()


@require_POST
@player_required
def rename_seen(request: HttpRequest, player: Player) -> HttpResponse:
    services.announce_change(player.pk, renamed_from="")
    return HttpResponse(status=204)


@require_POST
@player_required
def offer_seen(request: HttpRequest, player: Player) -> HttpResponse:
    services.note_offer_to_keep_name(player.pk)
    return HttpResponse(status=204)
