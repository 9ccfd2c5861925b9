"""A table's page as a program sees it: the regions pushed so far, and the moves that they offer."""

import re
from html import unescape

_REGION = re.compile(r'<\w+ id="([^"]+)" hx-swap-oob=')
_ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')
_CONTROL = re.compile(r"<button ([^>]*data-action[^>]*)>")
_CARD = re.compile(r'data-card="(\w\w)"')

Move = tuple[str, str]
"""A verb and its argument."""


class GuestPage:
    def __init__(self) -> None:
        self.regions: dict[str, str] = {}
        self.marker: dict[str, str] = {}

    def take(self, fragment: str) -> None:
        starts = list(_REGION.finditer(fragment))
        ends = [*(start.start() for start in starts[1:]), len(fragment)]
        for start, end in zip(starts, ends, strict=False):
            html = self.regions[start[1]] = fragment[start.start() : end]
            if start[1] == "marker":
                self.marker = dict(_ATTRIBUTE.findall(html))

    @property
    def version(self) -> int:
        return int(self.marker.get("data-version", -1))

    @property
    def phase(self) -> str:
        return self.marker.get("data-phase", "")

    @property
    def prompt(self) -> str:
        return self.marker.get("data-prompt", "")

    @property
    def refusal(self) -> str:
        return unescape(re.sub(r"<[^>]*>", "", self.regions.get("refusal", ""))).strip()

    def cards(self, region_prefix: str) -> list[str]:
        shown = (html for name, html in self.regions.items() if name.startswith(region_prefix))
        return sorted(set(_CARD.findall("".join(shown))))

    def controls(self, *regions: str) -> list[Move]:
        """The usable controls in `regions`, or in all of them."""
        html = "".join(self.regions.get(name, "") for name in regions or self.regions)
        buttons = (dict(_ATTRIBUTE.findall(button)) for button in _CONTROL.findall(html))
        return [
            (button["data-action"], button.get("value", ""))
            for button in buttons
            if "disabled" not in button and button.get("aria-disabled") != "true"
        ]

    def moves(self) -> list[Move]:
        """What a plain player might do now: riffle once, cut, call, play, and announce nothing."""
        offered = self.controls("hand", "ask", "mixer")
        verbs = {verb for verb, _ in offered}
        for move in (("deal", ""), ("riffle", ""), ("cut", "16"), ("kapothi", "no")):
            if move[0] in verbs:
                return [move]
        return [move for move in offered if move[0] in ("trump", "play")]
