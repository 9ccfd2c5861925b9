from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.htmx import HtmxRequest
from accounts.models import Player
from accounts.viewer import viewer_of
from games import engine
from games.board import solo
from games.bots import Level
from games.engine import Rules
from games.lessons import services
from games.lessons.first_deal import FIRST_DEAL
from games.lessons.report_card import report_card
from games.lessons.script import LEARNER
from games.lessons.showing import LessonPage
from games.lessons.syllabus import SCRIPTS
from games.lessons.walk import LessonState
from games.live.guards import for_a_player
from games.matches.terms import COMPUTER
from games.tables.services import practice

# The usual rules, less the shuffle by hand, which no lesson teaches.
FIRST_RULES = Rules(shuffle="automatic")
FIRST_TERMS = replace(COMPUTER, teaches=True)


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    context = {"scripts": SCRIPTS.values(), "finished": report_card(request).finished}
    return render(request, "lessons/index.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def lesson(request: HtmxRequest, slug: str = FIRST_DEAL.slug) -> HttpResponse:
    """Show a step or answer it. The prompt holds every answer so far, so a repeat is harmless."""
    if slug not in SCRIPTS:
        raise Http404
    asked = request.POST if request.method == "POST" else request.GET
    prompt = asked["prompt"] if "prompt" in asked else report_card(request).prompts.get(slug, "")
    walk = LessonState.of(SCRIPTS[slug], str(prompt))
    frame, refused = solo.wanted_frame(request), ""
    if walk.finished and "again" in request.GET:
        walk = LessonState.of(walk.script)
    if request.method == "POST":
        answer = asked.get("argument") or asked.get("verb", "")
        if answer == "restart":
            walk = LessonState.of(walk.script)
        elif answer in walk.right:
            walk, frame = walk.after(answer), 0
        elif walk.step.answers and answer in _choices(walk):
            refused = answer
        services.keep(request, walk)
    page = LessonPage(walk, viewer_of(request).preferences, frame, refused)
    context = {"script": walk.script, "address": walk.script.url}
    return solo.respond(request, "lessons/lesson.html", page.regions(), **context)


@require_POST
@for_a_player
def first_match(request: HttpRequest, player: Player) -> HttpResponse:
    return redirect(practice.open_practice(player.pk, FIRST_RULES, Level.BEGINNER, FIRST_TERMS))


def _choices(walk: LessonState) -> set[str]:
    """The possible answers, including cards that fail to follow suit, which need explaining."""
    view = engine.view(walk.state, LEARNER)
    cards = view.hand if view.phase is engine.Phase.PLAY else ()
    return {*cards, *(action.argument for action in view.legal)}
