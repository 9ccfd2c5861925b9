"""Makes every ordinary form act once, however often it is sent.

Each drawn form carries a random ticket. The first request with that ticket and those answers runs
its view. A repeat waits for it, and gets the same redirect and cookies: a browser drops the first
answer at the second tap, and a new session would be lost with it. An answer that is not a redirect
is a form with its errors, and is not remembered. A script that sends no ticket is left alone.
"""

import time
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.htmx import HtmxRequest
from accounts.models import Submission

FIELD = "once"
KEPT = timedelta(minutes=5)
PATIENCE = 5.0  # seconds, for which a repeat keeps one of the few page threads
LOOK_EVERY = 0.1


class OnceMiddleware:
    """Answers a repeated form as before. It must precede the cookie and CSRF middleware."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        submission: Submission | None = request.__dict__.get("_submission")
        if submission is None:
            return response
        if submission.location:
            return _replay(request, submission)
        row = Submission.objects.filter(pk=submission.pk)
        if isinstance(response, HttpResponseRedirect):
            cookies = "\n".join(cookie.OutputString() for cookie in response.cookies.values())
            row.update(location=response.url, cookies=cookies)
        else:
            row.delete()
        return response

    def process_view(self, request: HtmxRequest, *view: object) -> HttpResponse | None:
        if request.method != "POST" or FIELD not in request.POST or request.htmx:
            return None
        try:
            submission = _claim(request)
        except OperationalError:
            return None  # The view will meet the same trouble, where it is explained.
        if submission is None:
            return render(request, "accounts/still_working.html", status=409)
        request.__dict__["_submission"] = submission
        return HttpResponse() if submission.location else None


def forget_expired() -> None:
    Submission.objects.filter(at__lte=timezone.now() - KEPT).delete()


def _claim(request: HttpRequest) -> Submission | None:
    """A new submission, or the earlier one with its answer. None if that is still running."""
    files = [(name, file.name, file.size) for name, sent in request.FILES.lists() for file in sent]
    digest = _digest((request.get_full_path(), sorted(request.POST.lists()), files))
    give_up_at = time.monotonic() + PATIENCE
    while True:
        submission, first = Submission.objects.get_or_create(
            pk=digest, defaults={"browser": _browser(request)}
        )
        if submission.at <= timezone.now() - KEPT:
            forget_expired()
        elif first or submission.location:
            return submission
        elif time.monotonic() >= give_up_at:
            return None
        else:
            time.sleep(LOOK_EVERY)


def _replay(request: HttpRequest, submission: Submission) -> HttpResponse:
    response = HttpResponseRedirect(submission.location)
    # Otherwise another site could have a visitor repeat its owner's login.
    if submission.browser == _browser(request):
        for cookie in submission.cookies.splitlines():
            response.cookies.load(cookie)
    return response


def _browser(request: HttpRequest) -> str:
    return _digest(request.COOKIES.get(settings.CSRF_COOKIE_NAME))


def _digest(value: object) -> str:
    return salted_hmac(__name__, ascii(value), algorithm="sha256").hexdigest()
