from collections.abc import Callable
from datetime import date

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts import limits
from accounts.htmx import HtmxRequest
from accounts.templatetags.shell import public_url
from accounts.viewer import viewer_of
from games import days
from games.board import solo
from games.board.solo import NEW_VISITORS
from games.studies import daily, services
from games.studies.attempt import Attempt
from games.studies.exercise import Exercise, course_exercise, course_exercises, daily_exercise
from games.studies.learner import enrol, learner_of
from games.studies.models import Progress
from games.studies.showing import StudyPage


@require_safe
@never_cache
def index(request: HtmxRequest) -> HttpResponse:
    return _index(request)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def study(request: HtmxRequest, number: str) -> HttpResponse:
    exercise = course_exercise(int(number))
    if exercise is None:
        raise Http404
    solved = learner_of(request).progress().exclude(solved_at=None)
    if exercise.is_open(set(solved.values_list("study", flat=True))):
        return _play(request, exercise)
    if request.htmx:
        return HttpResponse(status=403, headers={"HX-Refresh": "true"})
    messages.error(request, _("That study is locked. Solve the one before it first."))
    return _index(request, status=403)


@require_safe
@never_cache
def todays(request: HtmxRequest) -> HttpResponse:
    exercise = daily_exercise(days.today())
    if request.htmx:  # the page that waits for it
        return HttpResponseClientRefresh() if exercise else HttpResponse(status=204)
    return _play(request, exercise) if exercise else render(request, "studies/preparing.html")


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def of_day(request: HtmxRequest, day: str) -> HttpResponse:
    """A dated study. Moves go here, so that a page opened before midnight keeps its own."""
    try:
        exercise = daily_exercise(date.fromisoformat(day))
    except ValueError:
        raise Http404 from None
    return _play(request, exercise) if exercise else redirect("studies:daily")


def _index(request: HtmxRequest, status: int = 200) -> HttpResponse:
    exercises = course_exercises()
    own = learner_of(request).progress().filter(study__in=[each.key for each in exercises])
    progress = {each.study: each for each in own}
    solved = {key for key, each in progress.items() if each.solved_at}
    context = {
        "course": [(each, progress.get(each.key), each.is_open(solved)) for each in exercises],
        "solved": len(solved),
        "next_up": next((each for each in exercises if each.key not in solved), None),
    }
    return render(request, "studies/index.html", context, status=status)


def _play(request: HtmxRequest, exercise: Exercise) -> HttpResponse:
    if request.method != "POST":
        return _show(request, exercise, solo.wanted_frame(request), request.GET.get("prompt"))
    if not any(learner_of(request)) and not limits.allow(NEW_VISITORS, limits.address_of(request)):
        return HttpResponse(status=429)
    verb, card = request.POST.get("verb", ""), request.POST.get("argument", "")
    steps: dict[str, Callable[[Attempt], Attempt]] = {
        "play": lambda attempt: attempt.play(card),
        "hint": Attempt.ask,
        "undo": Attempt.undo,
        "restart": Attempt.restart,
    }
    if verb not in steps:
        return HttpResponse(status=400)
    prompt = request.POST.get("prompt", "")
    before = services.advance(enrol(request), exercise.key, exercise.study, prompt, steps[verb])
    if not request.htmx:
        return redirect(exercise.url)
    frame = len(before.line) + 1 if before and verb == "play" and card in before.options else None
    return _show(request, exercise, frame, asked=bool(before) and verb == "hint")


def _show(
    request: HtmxRequest,
    exercise: Exercise,
    frame: int | None,
    prompt: str | None = None,
    asked: bool = False,
) -> HttpResponse:
    """Draw the attempt. A frame of a prompt that has passed gives way to how it stands now."""
    learner = learner_of(request)
    progress = learner.progress().filter(study=exercise.key).first() or Progress()
    if prompt not in (None, str(progress.revision)):
        frame = None
    attempt = Attempt.from_json(exercise.study, progress.attempt)
    preferences = viewer_of(request).preferences
    showing = StudyPage(exercise, attempt, progress.revision, preferences, frame, asked)
    streak = daily.streak(learner) if exercise.day and progress.solved_at else 0
    drawn = showing.regions(streak, public_url(exercise.url, request))
    return solo.respond(
        request, "studies/study.html", drawn, exercise=exercise, address=exercise.url
    )
