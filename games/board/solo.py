"""Playing alone over plain requests, with no socket: studies, lessons and second tries.

A move is answered with its own card on the table. The page then fetches one frame at a time, so
that the replies appear as they would at a live table.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.htmx import HtmxRequest, wants_part
from accounts.limits import Limit
from games.engine import View
from games.live.regions import Blank, Region
from games.live.templatetags.regions import region

AFTER_A_CARD_MS = 750
AFTER_A_TRICK_MS = 1600

_LIVE_ONLY = ("sheet", "accusations")

# Generous, because a whole campus may share one address.
NEW_VISITORS = Limit("new-learners", times=1000, per=timedelta(hours=1))


@dataclass(frozen=True, slots=True)
class NextFrame(Region):
    """Fetches the next frame after a pause."""

    template = "board/replying.html"
    element = "replying"
    fleeting = True

    url: str
    prompt: str
    frame: int
    pause: int


@dataclass(frozen=True, slots=True)
class Playback:
    """How far the replies to a move have been shown."""

    wanted: int | None  # None for the position as it stands
    last: int

    @property
    def frame(self) -> int:
        skip = self.wanted is None or not settings.OMI_PACE
        return self.last if skip else min(self.wanted or 0, self.last)

    @property
    def settled(self) -> bool:
        return self.frame == self.last

    def region(self, url: str, prompt: str, shown: View) -> Region:
        if self.settled:
            return Blank(NextFrame.element)
        return NextFrame(url, prompt, self.frame + 1, pause_after(shown))


def pause_after(shown: View) -> int:
    pause = AFTER_A_TRICK_MS if shown.tricks and not shown.trick else AFTER_A_CARD_MS
    return int(pause * settings.OMI_PACE)


def wanted_frame(request: HttpRequest) -> int | None:
    frame = request.GET.get("frame", "")
    return int(frame) if frame.isdecimal() and len(frame) <= 2 else None


def respond(
    request: HtmxRequest, template: str, regions: Iterable[Region], **context: Any
) -> HttpResponse:
    """The regions alone for htmx, or else the page. Of two with one id, the later stands."""
    drawn = list({each.id: each for each in regions if each.id not in _LIVE_ONLY}.values())
    if wants_part(request):
        return HttpResponse("".join(map(region, drawn)))
    return render(request, template, {**context, "regions": drawn})
