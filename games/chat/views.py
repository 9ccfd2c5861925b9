"""The menu behind a player's name. Each view answers with the dialog's content."""

from collections.abc import Callable

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from accounts import limits
from accounts.models import Player
from games.chat import services
from games.chat.forms import ReportForm
from games.chat.models import Conversation
from games.matches.refusal import Refused
from games.tables.models import Table


@require_GET
@never_cache
def menu(request: HttpRequest, player_id: int) -> HttpResponse:
    return _menu(request, get_object_or_404(Player, pk=player_id))


@require_POST
def mute(request: HttpRequest, player_id: int, change: Callable[[int, int], None]) -> HttpResponse:
    """Mute, block, or undo either."""
    player, other = _pair(request, player_id)
    change(player.pk, other.pk)
    return _menu(request, other)


@require_http_methods(["GET", "POST"])
def report(request: HttpRequest, player_id: int) -> HttpResponse:
    player, other = _pair(request, player_id)
    form = ReportForm(request.POST if request.method == "POST" else None, auto_id="report-%s")
    if form.is_valid():
        table = Table.objects.filter(code=request.GET.get("table", "")).first()
        conversation = Conversation.objects.filter(code=request.GET.get("conversation")).first()
        address = limits.address_of(request)
        try:
            services.report(
                player,
                other,
                **form.cleaned_data,
                table=table,
                address=address,
                conversation=conversation,
            )
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return _menu(request, other, reported=True)
    return render(request, "chat/report.html", {"person": other, "form": form})


def _pair(request: HttpRequest, player_id: int) -> tuple[Player, Player]:
    """Who is asking, and about whom."""
    other = get_object_or_404(Player, pk=player_id)
    if not isinstance(request.user, Player) or request.user == other:
        raise PermissionDenied
    return request.user, other


def _menu(request: HttpRequest, other: Player, *, reported: bool = False) -> HttpResponse:
    player = request.user
    muted = player.ignores.filter(ignored=other).first() if isinstance(player, Player) else None
    context = {"person": other, "muted": muted, "reported": reported}
    return render(request, "chat/person.html", context)
