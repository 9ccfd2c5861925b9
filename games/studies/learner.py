"""Whose progress it is: a player's, or that of a visitor who has no name yet."""

from typing import NamedTuple
from uuid import uuid4

from django.db.models import QuerySet
from django.http import HttpRequest

from games.studies.models import Progress

SESSION_KEY = "studies_visitor"


class Learner(NamedTuple):
    player_id: int | None
    visitor: str | None

    def progress(self) -> QuerySet[Progress]:
        return Progress.objects.filter(**self._asdict()) if any(self) else Progress.objects.none()


def learner_of(request: HttpRequest) -> Learner:
    if request.user.is_authenticated:
        return Learner(request.user.pk, None)
    return Learner(None, request.session.get(SESSION_KEY))


def enrol(request: HttpRequest) -> Learner:
    """The learner, given a visitor's id if need be. Only a move calls this, never a look."""
    if not request.user.is_authenticated:
        # Set every time, which keeps the session for a full term from the latest move.
        request.session[SESSION_KEY] = request.session.get(SESSION_KEY) or str(uuid4())
    return learner_of(request)
