"""Where in a replay an onlooker is, which is all that its address holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from games.replays.timeline import Timeline


@dataclass(frozen=True, slots=True)
class ReplayPosition:
    at: int = 0
    seat: int | None = None  # whose knowledge is shown; None shows every hand

    @classmethod
    def parse(cls, query: Mapping[str, Any], timeline: Timeline, players: int) -> "ReplayPosition":
        """Read an address's query. A mangled one gives the nearest position that there is."""
        at, seat = _number(query.get("at", "")), _number(query.get("seat", ""))
        if at is None and (deal := _number(query.get("deal", ""))) is not None:
            at = timeline.find(deal, cards=_number(query.get("card", "")) or 0)
        return cls(min(at or 0, timeline.last), seat if seat in range(players) else None)

    @property
    def query(self) -> str:
        return f"?at={self.at}" if self.seat is None else f"?at={self.at}&seat={self.seat}"


def _number(text: str) -> int | None:
    return int(text[:9]) if text.isascii() and text.isdigit() else None
