from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import Player
from games import days
from games.duplicate import comparing
from games.duplicate.models import Contest, Scorecard
from games.duplicate.ranking import Ranking
from games.duplicate.services import attempts, contests
from games.duplicate.sight import boards_shown
from games.duplicate.summary import summary_of
from games.duplicate.traveller import traveller_of
from games.live.guards import for_a_player
from games.matches.boards import RULES
from games.notifications.services import mark_read
from ratings.paging import nearest_page

PER_PAGE = 10
LISTED = 6  # earlier days, and a player's challenges


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def contest_page(request: HttpRequest, key: str = "") -> HttpResponse:
    if request.method == "POST":
        return _play(request, key=key)
    contest, player_id = _contest(key), request.user.pk
    own = attempts.scorecard_of(contest, player_id)
    if contest.maker_id and contest.maker_id == player_id:
        mark_read(contest.maker_id, contest.get_absolute_url())
    seen, ranking = boards_shown(contest.boards, own), Ranking(contest)
    context = {
        "contest": contest,
        "own": own,
        "summary": summary_of(own, ranking) if own and own.scored else None,
        "seen": seen,
        "numbers": range(1, seen + 1),
        "page": nearest_page(
            request.GET.get("page"), len(ranking.order), PER_PAGE, ranking.between
        ),
        **_other_contests(contest, player_id),
    }
    return render(request, "duplicate/contest.html", context)


@for_a_player
def _play(request: HttpRequest, player: Player, key: str) -> HttpResponse:
    contest = _contest(key)
    return redirect(attempts.table_for(contest, player.pk) or contest)


@require_POST
@for_a_player
def new_challenge(request: HttpRequest, player: Player) -> HttpResponse:
    return redirect(contests.new_challenge(player.pk))


@require_safe
@never_cache
def board_page(request: HttpRequest, key: str, number: str) -> HttpResponse:
    """The viewer's play of a board beside par's, or beside that of the scorecard in `with`."""
    contest, board = _contest(key), int(number) - 1
    own = attempts.scorecard_of(contest, request.user.pk)
    seen = boards_shown(contest.boards, own)
    if board >= seen:
        messages.error(request, _("Play that board first: its cards are hidden until you have."))
        return redirect(contest)
    chosen = request.GET.get("with", "")
    other = contest.field().filter(pk=chosen[:15]).first() if chosen.isdecimal() else None
    plays = comparing.two_plays(board, own, other, contest.par)
    context: dict[str, Any] = {
        "contest": contest,
        "own": own,
        "board": board,
        "number": board + 1,
        "numbers": range(1, seen + 1),
        "traveller": traveller_of(contest, board, own),
        "plays": plays,
        "tricks": comparing.side_by_side(plays),
    }
    if plays:
        seats = [_("South"), _("East"), _("Partner"), _("West")]
        context["hands"] = zip(seats, plays[0].hands, strict=True)
        context["caller"] = RULES.caller(plays[0].deal.dealer)
    return render(request, "duplicate/board.html", context)


@require_safe
@never_cache
def panel(request: HttpRequest, key: str) -> HttpResponse:
    """The table's panel: the traveller of the `deal` just scored, or else the set's summary."""
    contest = _contest(key)
    own, deal = attempts.scorecard_of(contest, request.user.pk), request.GET.get("deal")
    if own is None or deal not in [None, *map(str, range(len(own.scored)))]:
        raise Http404
    context: dict[str, Any] = {"contest": contest, "own": own}
    if deal:
        context["traveller"] = traveller_of(contest, int(deal), own)
    else:
        context["summary"] = summary_of(own, Ranking(contest))
    return render(request, "duplicate/panel.html", context)


def _contest(key: str) -> Contest:
    return get_object_or_404(Contest, key=key.lower()) if key else contests.daily(days.today())


def _other_contests(contest: Contest, player_id: int | None) -> dict[str, Any]:
    own = Scorecard.objects.filter(player=player_id) if player_id else Scorecard.objects.none()
    earlier = list(
        Contest.objects.filter(day__lt=contest.day or days.today()).order_by("-day")[:LISTED]
    )
    played = {each.contest_id: each for each in own.filter(contest__in=earlier)}
    joined = Q(maker=player_id) | Q(pk__in=own.values("contest"))
    challenges = Contest.objects.filter(joined, day=None).exclude(pk=contest.pk).order_by("-pk")
    return {
        "earlier": [(each, played.get(each.pk)) for each in earlier] if contest.day else [],
        "challenges": challenges.select_related("maker")[: 2 * LISTED] if player_id else [],
    }
