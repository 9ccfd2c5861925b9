from dataclasses import replace
from datetime import timedelta
from random import Random

from asgiref.sync import async_to_sync
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods
from django_htmx.http import replace_url

from accounts import limits
from accounts.htmx import HtmxRequest
from games import bots, engine
from games.board import solo
from games.bots import Level
from games.engine import Action
from games.engine.actions import gift
from games.live.hub import hub
from games.replays.archive import ended_match
from games.replays.second_try import SecondTry
from games.replays.second_try_page import SecondTryPage
from games.replays.spot import ReplayPosition
from games.replays.views.replay import page_of, table_kept

EXPERT_MOVES = limits.Limit("second-try-moves", times=1000, per=timedelta(hours=1))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def second_try(
    request: HtmxRequest, key: str, at: int, seat: int, deal: int | None = None
) -> HttpResponse:
    """Show a second try. POST makes the player's move; with `frame`, GET makes the next bot's."""
    match = ended_match(request, key, deal)
    replay = replace(page_of(request, match, deal), spot=ReplayPosition(at, seat))
    asked = request.POST if request.method == "POST" else request.GET
    tried = SecondTry.of(replay.timeline, at, seat, asked.get("prompt", ""))
    if tried is None:
        raise Http404
    table_kept(replay)
    if request.method == "POST":
        answers = {(each.verb.value, each.argument): each for each in tried.view.legal}
        if action := answers.get((asked.get("verb", ""), _argument(request))):
            tried = tried.after(action)
    due = "frame" in asked or not settings.OMI_PACE
    while due and (mover := tried.mover) is not None and mover != seat:
        level = replay.position.controls[mover].level or Level.EXPERT
        tried = tried.after(tried.repeat or _reply(request, tried, level))
        due = not settings.OMI_PACE
    page = SecondTryPage(replay, tried)
    context = {"address": page.address, "back": page.back}
    response = solo.respond(request, "replays/second_try.html", page.regions(), **context)
    return replace_url(response, f"{page.address}?prompt={tried.prompt}")


def _argument(request: HttpRequest) -> str:
    """The posted argument, with two cards to give put in order."""
    given = request.POST.get("argument", "")
    cards = given.split()
    return gift(cards) if len(cards) == 2 and set(cards) <= set(engine.DECK) else given


def _reply(request: HttpRequest, tried: SecondTry, level: Level) -> Action:
    """A bot's move. Past the limit, or with no search processes, `club` stands in for `expert`."""
    view, seed = engine.view(tried.state, tried.mover), len(tried.moves)
    who = request.user.pk or limits.address_of(request)
    if level is Level.EXPERT and hub.serving and limits.allow(EXPERT_MOVES, who):
        action = async_to_sync(hub.pool.choose)(view, level, seed)
    else:
        action = bots.choose(view, Level.CLUB if level is Level.EXPERT else level, Random(seed))
    assert action
    return action
