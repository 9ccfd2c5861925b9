"""The banner by which any live page shows a notification as it comes."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone, translation

from accounts.viewer import Viewer
from games.live.regions import Region
from games.notifications.models import Notification
from games.prepared import prepared

SHOWN_FOR = timedelta(minutes=2)


@dataclass(frozen=True, slots=True)
class NewsBanner(Region):
    template = "notifications/banner.html"
    element = "just-told"
    fleeting = True

    pk: int
    wording: str
    path: str


def regions(viewer: Viewer) -> list[Region]:
    """The banner, if there is fresh news. The page itself takes it down."""
    fresh = _latest(viewer.id, timezone.now() - SHOWN_FOR)
    with translation.override(viewer.language):
        return [NewsBanner(told.pk, told.wording, told.path) for told in fresh]


@prepared
def _latest(player_id: int | None, since: datetime) -> QuerySet[Notification]:
    return Notification.objects.filter(player=player_id, at__gt=since).unread().order_by("-pk")[:1]
