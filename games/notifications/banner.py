"""The banner by which any live page shows a notification as it comes."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone, translation

from accounts.viewer import Viewer
from games.live.regions import Region
from games.notifications.models import Notification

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
    fresh = Notification.objects.filter(player=viewer.id, at__gt=timezone.now() - SHOWN_FOR)
    told = fresh.unread().order_by("pk").last()
    with translation.override(viewer.language):
        return [NewsBanner(told.pk, told.wording, told.path)] if told else []
