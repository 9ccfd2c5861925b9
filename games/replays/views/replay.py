from dataclasses import replace
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.htmx import HtmxRequest
from accounts.viewer import viewer_of
from games import records
from games.board import options, solo
from games.matches.models import Match
from games.matches.signals import may_see
from games.replays import services
from games.replays.archive import ended_match, record_of
from games.replays.report import report_of
from games.replays.showing import ReplayPage
from games.replays.spot import ReplayPosition
from games.replays.timeline import timeline_of
from games.tables.models import Table
from games.tables.services.seating import keep_seat


@require_safe
def record(request: HttpRequest, key: str) -> HttpResponse:
    text = records.as_text(record_of(ended_match(request, key)))
    return HttpResponse(text, content_type="application/json")


@require_safe
@never_cache  # or Back could show a step's fragments, which have the same address as the page
def replay(request: HtmxRequest, key: str, deal: int | None = None) -> HttpResponse:
    match = ended_match(request, key, deal)
    showing = page_of(request, match, deal)
    spot, may_see_all = showing.spot, partial(may_see, match, request.user.pk)
    context = {
        "match": match,
        "showing": showing,
        "table": table_kept(showing),
        "part_of_more": deal is not None and match.ended_at and may_see_all,
        "rules": options.summary(match.rules),
        "before": replace(spot, at=max(spot.at - 1, 0)),
        "after": replace(spot, at=min(spot.at + 1, showing.timeline.last)),
        "opens_review": "review" in request.GET,
    }
    return solo.respond(request, "replays/replay.html", showing.regions(), **context)


def page_of(request: HttpRequest, match: Match, deal: int | None) -> ReplayPage:
    timeline = timeline_of(match, deal)
    spot = ReplayPosition.parse(request.GET, timeline, match.players)
    report = report_of(services.current_review(match), timeline)
    return ReplayPage(match, timeline, report, spot, viewer_of(request))


def table_kept(showing: ReplayPage) -> Table | None:
    """The table that the viewer has come from, where their seat waits."""
    match, player = showing.match, showing.viewer.id
    if match.ended_at is None:
        return Table.objects.filter(match=match).first()
    return keep_seat(player, match.pk) if player else None
