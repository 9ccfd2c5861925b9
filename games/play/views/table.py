"""A table's page, which is also its invitation."""

from contextlib import suppress

import segno
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Player
from accounts.templatetags.shell import public_url
from accounts.viewer import viewer_of
from accounts.views.naming import ARRIVING
from games.live import pages
from games.live.alerts import Refusal
from games.live.guards import for_a_player
from games.live.hub import hub
from games.lobby.listing import listings
from games.matches.refusal import Refused
from games.play import screen, snapshot
from games.play.page import TablePage
from games.tables.access import may_enter
from games.tables.models import Status, Table
from games.tables.services import seating
from games.tables.services.locking import Closed, tend


@require_safe
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    table, viewer = _find(code), viewer_of(request)
    if table is None:
        return _turn_away(request, "unknown", 404)
    if table.code != code:
        return redirect(table)
    if table.status == Status.CLOSED:
        if table.terms.home_name and may_enter(table, viewer.id):
            return redirect(table.terms.home)  # which knows where its people go next
        return _turn_away(request, "closed", 410)
    if viewer.banned:
        return _turn_away(request, "banned", 403)
    if not may_enter(table, viewer.id):
        return _turn_away(request, "private", 403)
    if viewer.id is None and not (table.status == Status.PLAYING and table.watchable):
        if table.terms.reserved:
            return redirect(table.terms.home)
        return render(request, "lobby/invitation.html", {"listing": listings([table])[0]})
    if not table.readable or (table.match and table.match.held_at):
        tend(table.pk)  # which holds its match, or lets it go on
    shown = TablePage(snapshot.read(table.pk), viewer, public_url("/", request).rstrip("/"))
    on_boards = table.boards_id is not None and table.terms.solo
    context = {
        "table": table,
        "code": table.code,
        "page": shown,
        "regions": [*screen.regions(shown), Refusal()],
        "socket_url": pages.socket_url(f"/ws/t/{table.code}/"),
        "pace": settings.OMI_PACE,
        "experts_starting": on_boards and table.status == Status.PLAYING and _experts_starting(),
    }
    return render(request, "play/table.html", context)


@require_safe
@never_cache
def experts_starting(request: HttpRequest) -> HttpResponse:
    """Answer the notice that the experts are starting. An empty answer removes it."""
    return HttpResponse(status=204 if _experts_starting() else 200)


def _experts_starting() -> bool:
    """Whether the expert is still compiling. On a board no other bot may stand in for it."""
    return hub.serving and not hub.pool.ready


@require_POST
@for_a_player
def sit(request: HttpRequest, player: Player, code: str) -> HttpResponse:
    table = require_table(code, player)
    try:
        seating.sit(table.pk, player.pk)
    except Refused:
        if ARRIVING not in request.POST:
            raise
        seating.wait_for_seat(table.pk, player.pk)  # it filled or began while they typed a name
    return redirect(table)


@require_POST
@for_a_player
def leave(request: HttpRequest, player: Player, code: str) -> HttpResponse:
    if table := _find(code):
        with suppress(Closed):
            seating.leave(table.pk, player.pk)
    return redirect(table.terms.home if table and may_enter(table, player.pk) else "lobby:home")


@require_safe
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    table = _find(code)
    if table is None or not may_enter(table, viewer_of(request).id):
        raise Http404
    response = HttpResponse(content_type="image/svg+xml")
    symbol = segno.make_qr(public_url(table.get_absolute_url(), request), error="m")
    symbol.save(response, kind="svg", light="#fff", omitsize=True)  # type: ignore[arg-type]
    return response


def require_table(code: str, player: Player) -> Table:
    table = _find(code)
    if table is None:
        raise Refused(_("There is no such table."))
    if not may_enter(table, player.pk):
        raise Refused(_("This table is private."))
    return table


def _find(code: str) -> Table | None:
    """Find the table. A chat app may capitalise a link, or add the sentence's last mark to it."""
    return Table.objects.filter(code=code.lower().strip(" .,!?)")).first()


def _turn_away(request: HttpRequest, why: str, status: int) -> HttpResponse:
    return render(request, "lobby/no_table.html", {"why": why}, status=status)
