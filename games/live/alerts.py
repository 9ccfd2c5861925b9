"""Regions that a socket sends of its own accord."""

from dataclasses import dataclass

from accounts.viewer import Viewer
from games.live.regions import Region


@dataclass(frozen=True, slots=True)
class Refusal(Region):
    """Why the viewer's last command did nothing. The serial tells a repeat from the one before."""

    template = "live/refusal.html"
    element = "refusal"
    fleeting = True

    reason: str = ""
    serial: int = 0
    unsaid: str | None = None  # a refused chat message, for the page to put back in its field


@dataclass(frozen=True, slots=True)
class SiteNotice(Region):
    template = "live/site_notice.html"
    element = "site-notice"

    text: str


@dataclass(frozen=True, slots=True)
class OwnNotices(Region):
    """The banners about the viewer's own name."""

    template = "live/own_notices.html"
    element = "own-notices"
    fleeting = True

    name: str = ""
    renamed_from: str = ""
    due_offer: bool = False

    @classmethod
    def of(cls, viewer: Viewer) -> "OwnNotices":
        named = viewer.name if viewer.renamed_from else ""
        return cls(named, viewer.renamed_from, viewer.due_offer)
