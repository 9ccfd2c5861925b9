from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.htmx import HtmxRequest, wants_part
from accounts.viewer import viewer_of
from games import records
from games.board import options
from games.live.templatetags.regions import region
from games.matches.models import Match
from games.matches.refusal import Refused
from games.replays import services
from games.replays.archive import ended_match, record_of
from games.replays.marks import Mark
from games.replays.models import Review
from games.replays.report import report_of
from games.replays.showing import ReplayPage, own_seat
from games.replays.spot import Spot
from games.replays.timeline import timeline_of
from games.tables.services.seating import keep_seat


@require_safe
def record(request: HttpRequest, key: str) -> HttpResponse:
    text = records.as_text(record_of(ended_match(request, key)))
    return HttpResponse(text, content_type="application/json")


@require_safe
@never_cache  # or Back could show a step's fragments, which have the same address as the page
def replay(request: HtmxRequest, key: str) -> HttpResponse:
    match = ended_match(request, key)
    stored = services.current_review(match)
    showing = _showing(request, match, stored)
    player = showing.viewer.id
    table = keep_seat(player, match.pk) if player else None
    if wants_part(request):
        return HttpResponse("".join(map(region, showing.regions())))
    context = {
        **_review_context(showing, stored),
        "regions": showing.regions(),
        "table": table,
        "rules": options.summary(match.rules),
        "before": Spot(max(showing.spot.at - 1, 0), showing.spot.seat),
        "after": Spot(min(showing.spot.at + 1, showing.timeline.last), showing.spot.seat),
        "opens_review": "review" in request.GET,
    }
    return render(request, "replays/replay.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def review(request: HtmxRequest, key: str) -> HttpResponse:
    """POST asks for the review. Either way, the answer is how it stands."""
    match, refusal = ended_match(request, key), ""
    if match.players != 4:
        raise Http404
    if request.method == "POST":
        try:
            services.request_review(match, viewer_of(request))
        except Refused as refused:
            refusal = str(refused)
    if not wants_part(request):
        return redirect(reverse("replays:replay", args=[key], query={"review": 1}))
    stored = services.current_review(match)
    context = _review_context(_showing(request, match, stored), stored)
    return render(request, "replays/review_update.html", {**context, "refusal": refusal})


def _showing(request: HttpRequest, match: Match, stored: Review | None) -> ReplayPage:
    timeline = timeline_of(match)
    spot = Spot.parse(request.GET, timeline.last, match.players)
    return ReplayPage(match, timeline, report_of(stored, timeline), spot, viewer_of(request))


def _review_context(showing: ReplayPage, stored: Review | None) -> dict[str, Any]:
    report, names, seat = showing.report, showing.names, own_seat(showing.match, showing.viewer)
    return {
        "match": showing.match,
        "showing": showing,
        "review": stored,
        "played": seat is not None,
        "costliest": [(names[each.seat], each) for each in report.costliest(seat)],
        "marked": [(names[each.seat], each) for each in report.marked()],
        "standings": [(name, report.standing(number)) for number, name in enumerate(names)],
        "marks": list(Mark),
    }
