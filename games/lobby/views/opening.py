"""The ways from the lobby to a table."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts import limits
from accounts.models import Player
from games.board.forms import ComputerForm, TableForm, rules_as_fields, setup_as_fields
from games.live.guards import for_a_player
from games.lobby import last_choice
from games.matches.refusal import Refused
from games.tables.services import practice, seating

# Generous, because a whole campus may share one address. Each player has a limit as well.
TABLES_BY_ADDRESS = limits.Limit("tables-by-address", times=2000, per=timedelta(hours=1))


@require_POST
@for_a_player
def play_now(request: HttpRequest, player: Player) -> HttpResponse:
    with _counted(request):
        return redirect(seating.play_now(player.pk, limits.address_of(request)))


@require_POST
@for_a_player
def for_friends(request: HttpRequest, player: Player) -> HttpResponse:
    with _counted(request):
        return redirect(seating.open_table(player.pk, last_choice.for_friends(player)))


@require_POST
@for_a_player
def against_computer(request: HttpRequest, player: Player) -> HttpResponse:
    with _counted(request):
        return redirect(practice.open_practice(player.pk, *last_choice.computer(player)))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@for_a_player
def new_table(request: HttpRequest, player: Player) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    form = TableForm(posted, initial=setup_as_fields(last_choice.table(player)))
    if not form.is_valid():
        return render(request, "lobby/new_table.html", {"form": form})
    last_choice.keep_table(player, form.setup)
    with _counted(request):
        return redirect(seating.open_table(player.pk, form.setup))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@for_a_player
def computer(request: HttpRequest, player: Player) -> HttpResponse:
    posted = request.POST if request.method == "POST" else None
    rules, level = last_choice.computer(player)
    form = ComputerForm(posted, initial=rules_as_fields(rules) | {"level": level})
    if not form.is_valid():
        return render(request, "lobby/computer.html", {"form": form})
    rules, level = form.rules, form.cleaned_data["level"]
    last_choice.keep_computer(player, rules, level)
    with _counted(request):
        return redirect(practice.open_practice(player.pk, rules, level))


@contextmanager
def _counted(request: HttpRequest) -> Iterator[None]:
    """Count a new table against its address. A refused try is given back, to spare a campus."""
    address = limits.address_of(request)
    if not limits.allow(TABLES_BY_ADDRESS, address):
        raise Refused(limits.TOO_OFTEN)
    try:
        yield
    except Refused:
        limits.refund(TABLES_BY_ADDRESS, address)
        raise
