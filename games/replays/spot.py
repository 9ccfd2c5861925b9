"""Where in a replay an onlooker is, which is all that its address holds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Spot:
    at: int = 0
    seat: int | None = None  # whose knowledge is shown; None shows every hand

    @classmethod
    def parse(cls, query: Mapping[str, Any], last: int, players: int) -> "Spot":
        """A mangled link still opens the match, at the nearest position that it has."""
        at, seat = _number(query.get("at", "")), _number(query.get("seat", ""))
        return cls(min(at or 0, last), seat if seat in range(players) else None)

    @property
    def query(self) -> str:
        return f"?at={self.at}" if self.seat is None else f"?at={self.at}&seat={self.seat}"


def _number(text: str) -> int | None:
    return int(text[:9]) if text.isascii() and text.isdigit() else None
