"""Keeping a learner's progress."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest

from accounts import limits
from accounts.models import Player
from games.board.solo import NEW_VISITORS
from games.lessons.models import LessonProgress
from games.lessons.report_card import SESSION_KEY, ReportCard, card_of, report_card
from games.lessons.walk import LessonState


def keep(request: HttpRequest, walk: LessonState) -> None:
    """Store progress. Past the limit on new visitors, the lesson goes on from its prompt alone."""
    slug = walk.script.slug
    news = ReportCard({slug: walk.prompt}, frozenset([slug] if walk.finished else []))
    if request.user.pk:
        _add(request.user.pk, news)
    elif SESSION_KEY in request.session or limits.allow(NEW_VISITORS, limits.address_of(request)):
        request.session[SESSION_KEY] = (report_card(request) | news).to_json()


def adopt(request: HttpRequest, user: Player, **_: Any) -> None:
    """Merge a visitor's progress into that of the name which they take, or log in to."""
    if stored := request.session.pop(SESSION_KEY, None):
        _add(user.pk, ReportCard.from_json(stored))


def export(player: Player, **_: Any) -> dict[str, Any]:
    return {"lessons": card_of(player.pk).to_json()}


@transaction.atomic
def _add(player_id: int, news: ReportCard) -> None:
    rows = LessonProgress.objects.select_for_update()
    row, _ = rows.get_or_create(player_id=player_id, defaults={"progress": {}})
    row.progress = (ReportCard.from_json(row.progress) | news).to_json()
    row.save()
