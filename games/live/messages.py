"""What a browser may send over a socket, how large, and how often."""

import json
import time
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from games.matches.refusal import Refused

MOST_CHARACTERS = 4096
A_SECOND = 50
IN_A_BURST = 150
MOST_IGNORED = 500
# A change to the table, unlike a move, can be repeated for ever, and redraws everybody's page.
CHANGES_A_SECOND = 1
CHANGES_IN_A_BURST = 40

UNREADABLE = _("That message could not be read.")


@dataclass(frozen=True, slots=True)
class SocketCommand:
    verb: str
    argument: str = ""
    prompt: str = ""
    text: str = ""

    @property
    def said(self) -> str | None:
        """What was typed, if this is chat."""
        return self.text if self.verb in ("say", "phrase") else None


def parse(message: str | None) -> SocketCommand:
    if message is not None and len(message) > MOST_CHARACTERS:
        raise Refused(_("That message is too long."))
    try:
        fields = json.loads(message or "")
        return SocketCommand(*(_words(fields.get(name, "")) for name in SocketCommand.__slots__))
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise Refused(UNREADABLE) from error


def _words(value: object) -> str:
    """A field's text. A form sends a list where several of its inputs have one name."""
    if isinstance(value, list):
        value = " ".join(value)
    if not isinstance(value, str) or "\0" in value:
        raise TypeError
    value.encode()  # a lone surrogate is valid JSON, but no database will store it
    return value


class RateLimit:
    """A token bucket for one socket."""

    def __init__(self, a_second: float, in_a_burst: int) -> None:
        self._a_second, self._most = a_second, in_a_burst
        self._left, self._at = float(in_a_burst), time.monotonic()
        self._ignored = 0

    def require(self) -> None:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._at) * self._a_second)
        self._at = now
        if self._left < 1:
            self._ignored += 1
            raise Refused(_("Slow down a little."))
        if self._left >= self._most / 2:
            self._ignored = 0

    def spend(self) -> None:
        self.require()
        self._left -= 1

    @property
    def flooded(self) -> bool:
        return self._ignored > MOST_IGNORED
