"""The tally: its page, its spreadsheet, and the way into it from a score pad."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_http_methods, require_safe

from accounts.spreadsheets import csv_download
from games import days
from games.clubs import tally
from games.clubs.forms import PadPlayersForm
from games.clubs.models import Club, Member
from games.clubs.services import real_cards
from games.clubs.views.guards import club_page, for_a_member
from games.scorepad.models import FORMAT_VERSION, Pad

MOST_ROWS = 20
"""Of pairs; and of players and rivals, until all are asked for."""
MATCHES_A_PAGE = 20
COLUMNS = ("player", "played", "won", "tokens", "conceded", "kapothis")


@require_safe
@for_a_member
def page(request: HttpRequest, member: Member) -> HttpResponse:
    club = member.club
    seasons = list(club.seasons.order_by("-number"))
    night = club.nights.order_by("pk").last()
    usual = "tonight" if night and not night.is_over else str(seasons[0].number)
    period = request.GET.get("period", usual)
    matches, shares = _counted_in(club, period)
    players = tally.by_player(club, shares)
    most = len(players) if "all" in request.GET else MOST_ROWS
    shown = players[:most] + [row for row in players[most:] if member.player_id in row.ids]
    by_id = {str(row.ids[0]): row for row in players}
    chosen = by_id.get(request.GET.get("player", str(member.player_id)))
    start = _number(request.GET.get("from", "0"))
    results = tally.results(club, matches, start, start + MATCHES_A_PAGE + 1)
    context = {
        "period": period,
        "night": night,
        "seasons": seasons,
        "players": shown,
        "shortened": len(players) > most,
        "pairs": tally.by_pair(club, shares, MOST_ROWS),
        "chosen": chosen,
        "rivals": tally.head_to_head(club, shares, chosen.ids[0], most) if chosen else [],
        "results": results[:MATCHES_A_PAGE],
        "older": start + MATCHES_A_PAGE if results[MATCHES_A_PAGE:] else None,
        "unconfirmed": tally.results(club, club.unconfirmed(), 0, real_cards.MOST_UNCONFIRMED),
        "judged": set(real_cards.judged_by(club, member).values_list("pk", flat=True)),
        "boards": [tally.daily_boards(club, days.today() - ago * days.DAY) for ago in (0, 1)],
    }
    return club_page(request, member, "tally", context)


@require_http_methods(["GET", "HEAD", "POST"])
@for_a_member
def from_pad(request: HttpRequest, member: Member, pad_code: str) -> HttpResponse:
    club = member.club
    pad = get_object_or_404(Pad, code=pad_code, format_version=FORMAT_VERSION)
    if pad.winner is None or pad.rules.players != 4:
        return redirect(pad)
    form = PadPlayersForm(club, pad, request.POST if request.method == "POST" else None)
    if form.is_valid():
        real_cards.hand_in(member, pad, list(form.cleaned_data.values()))
        return redirect("clubs:tally", club.code)
    context = {
        "pad": pad,
        "form": form,
        "sides": zip(form.sides, pad.score, strict=True),
        "others": Club.objects.of(member.player_id).exclude(pk=club.pk),
    }
    return club_page(request, member, "pad", context)


@require_safe
@for_a_member
def download(request: HttpRequest, member: Member) -> HttpResponse:
    """The tally as CSV, for all time unless a period is named. Idle members come last."""
    club = member.club
    _matches, shares = _counted_in(club, request.GET.get("period", "all"))
    rows = tally.by_player(club, shares)
    idle = club.members.exclude(player__in=[row.ids[0] for row in rows]).select_related("player")
    lines = [
        COLUMNS,
        *((row.names[0], *(getattr(row, column) for column in COLUMNS[1:])) for row in rows),
        *((each.name, *(0 for _column in COLUMNS[1:])) for each in idle.order_by("pk")),
    ]
    return csv_download("tally.csv", lines)


def _counted_in(club: Club, period: str) -> tuple[tally.Matches, tally.Shares]:
    """What counts in `period`, which is "tonight", "all", or a season's number."""
    if period == "all":
        return tally.of_season(club, None)
    if period == "tonight":
        return tally.of_night(club, club.nights.order_by("pk").last())
    if season := club.seasons.filter(number=_number(period)).first():
        return tally.of_season(club, season)
    raise Http404


def _number(typed: str) -> int:
    if not (typed.isascii() and typed.isdigit() and len(typed) < 10):
        raise Http404
    return int(typed)
