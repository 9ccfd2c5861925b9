"""Finding a tournament or a pair from an address, and who may act for it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache

from accounts import once
from accounts.viewer import viewer_of
from games.matches.refusal import Refused
from games.tournaments.effects import Requester, Unconfirmed
from games.tournaments.models import FORMAT_VERSION, Tournament

View = Callable[..., HttpResponse]
ENTERED_AS = "tournament_pair"
"""In the session: the secret of the pair that this browser entered, or whose link it opened."""


def of_tournament(view: View) -> View:
    """Decorate a view to get its tournament. A refusal leads back to the page, which says why."""

    @wraps(view)
    @never_cache
    def found(request: HttpRequest, code: str, **from_path: Any) -> HttpResponse:
        readable = Tournament.objects.filter(format_version__lte=FORMAT_VERSION)
        tournament = get_object_or_404(readable, code=code.lower())
        secret = from_path.get("secret") or request.session.get(ENTERED_AS, "")
        if not tournament.is_open_to(viewer_of(request).id, secret):
            return render(request, "clubs/private.html", status=404)
        if request.method == "POST" and viewer_of(request).banned:
            raise PermissionDenied
        try:
            return view(request, tournament, **from_path)
        except Unconfirmed as question:
            posted = {key: value for key, value in request.POST.items() if key not in _NOT_REPEATED}
            context = {"tournament": tournament, "effects": question.effects, "posted": posted}
            return render(request, "tournaments/effects.html", context)
        except (Refused, ValidationError) as refusal:
            if request.method != "POST":
                raise Http404 from refusal
            messages.error(request, reason(refusal))
            return redirect(request.path)

    return found


def for_organisers(view: View) -> View:
    """Decorate a view as `of_tournament` does, for the organiser and their helpers only."""

    @wraps(view)
    @of_tournament
    def guarded(request: HttpRequest, tournament: Tournament, **from_path: Any) -> HttpResponse:
        if not tournament.is_run_by(viewer_of(request).id):
            raise PermissionDenied
        return view(request, tournament, **from_path)

    return guarded


_NOT_REPEATED = ("csrfmiddlewaretoken", once.FIELD, "agreed")


def authority_of(request: HttpRequest) -> Requester:
    return Requester(
        viewer_of(request).id, request.POST.get("agreed", ""), "careful" in request.POST
    )


def reason(refusal: Refused | ValidationError) -> str:
    return " ".join(refusal.messages) if isinstance(refusal, ValidationError) else str(refusal)


def number_in(request: HttpRequest, field: str) -> int:
    """A field's number, or 0, which names nothing, if it is not one that a column could hold."""
    text = (request.POST if request.method == "POST" else request.GET).get(field, "").strip()
    return int(text) if text.isdecimal() and len(text) < 10 else 0
