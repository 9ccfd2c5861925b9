"""Every change to studies and progress."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import Player
from games.studies.attempt import Attempt
from games.studies.learner import SESSION_KEY, Learner
from games.studies.models import Daily, Progress
from games.studies.study import Study


@transaction.atomic
def advance(
    learner: Learner, key: str, study: Study, prompt: str, step: Callable[[Attempt], Attempt]
) -> Attempt | None:
    """Take `step`, and return the attempt before it. A stale prompt does nothing, and gets None."""
    now = timezone.now()
    progress, _ = Progress.objects.select_for_update().get_or_create(
        **learner._asdict(), study=key, defaults={"played_at": now}
    )
    if prompt != str(progress.revision):
        return None
    before = Attempt.from_json(study, progress.attempt)
    attempt = step(before)
    if attempt != before:
        result = attempt.result
        progress.keep_if_best(result)
        if result and result.tricks >= study.target:
            progress.solved_at = progress.solved_at or now
        progress.attempt, progress.played_at = attempt.to_json(), now
        progress.revision += 1
        progress.save()
    return before


@transaction.atomic
def hand_over(request: HttpRequest, user: Player, **_: Any) -> None:
    """Merge a visitor's progress into that of the name which they take, or log in to."""
    visitor = Learner(None, request.session.pop(SESSION_KEY, None))
    for progress in visitor.progress().select_for_update():
        if own := user.studies.select_for_update().filter(study=progress.study).first():
            progress.keep_if_best(own.best)
            progress.solved_at = min(
                filter(None, [own.solved_at, progress.solved_at]), default=None
            )
            progress.revision = max(own.revision, progress.revision) + 1
            own.delete()
        progress.player, progress.visitor = user, None
        progress.save()


def store_daily(day: date, study: dict[str, Any]) -> None:
    """Store a day's study, unless another worker, which found the same one, already has."""
    Daily.objects.get_or_create(day=day, defaults={"study": study})


def forget_old_visitors() -> int:
    """Delete the progress of visitors whose sessions have expired."""
    expired = timezone.now() - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    nameless = Progress.objects.filter(player=None)
    active = nameless.filter(played_at__gt=expired).values("visitor")
    return nameless.exclude(visitor__in=active).delete()[0]
