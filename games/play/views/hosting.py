"""The host's dialog in the waiting room: rules, clock, listing and spectators."""

import json

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import trigger_client_event

from accounts.models import Player
from games.board.forms import TableForm, setup_as_fields
from games.live.guards import for_a_player
from games.lobby import last_choice
from games.matches.refusal import Refused
from games.matches.steps import Pace
from games.play.views.table import require_table
from games.tables.services import hosting
from games.tables.services.seating import Setup


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@for_a_player
def setup(request: HttpRequest, player: Player, code: str) -> HttpResponse:
    table = require_table(code, player)
    if request.method != "POST":
        try:
            hosting.begin_editing(table.pk, player.pk)
        except Refused as refusal:
            return render(request, "play/between/setup.html", {"refusal": str(refusal)})
    pace = Pace(table.pace)
    current = Setup(table.rules, table.turn_clock, table.terms.public, table.watchable, pace=pace)
    posted = request.POST if request.method == "POST" else None
    form = TableForm(posted, initial=setup_as_fields(current), auto_id="setup-%s")
    context = {"form": form, "code": table.code, "players": table.rules.players}
    if form.is_valid():
        try:
            hosting.configure(table.pk, player.pk, form.setup)
        except Refused as refusal:
            context["refusal"] = str(refusal)
        else:
            last_choice.keep_table(player, form.setup)
            return trigger_client_event(HttpResponse(status=204), "saved")
    last = last_choice.table(player)
    if last not in (current, Setup()) and last.rules.players == table.rules.players:
        context["last_choice"] = json.dumps(setup_as_fields(last))
    return render(request, "play/between/setup.html", context)
