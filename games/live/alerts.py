"""Regions that a socket sends of its own accord."""

from dataclasses import dataclass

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
