"""What kind of table a match is played at. Code asks the one term that it cares about."""

from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Any

VERSION = 1


@dataclass(frozen=True, slots=True)
class Terms:
    """How a table and its matches are played. A new term defaults to how friends play."""

    kind: str  # for the feature that opened the table to know its own, and for moderators
    public: bool = False  # in the lobby: strangers are waited for less, and quitting earns a wait
    listable: bool = False  # the host chooses between `LISTED` and `FRIENDS`
    solo: bool = False  # one person with bots: private, unrated, and waited for however long
    reserved: bool = False  # its feature gives the seats. No host; a side that leaves forfeits
    last_deal_at: float | None = None  # a Unix time. A deal scored after it ends it, unless level
    starts_when_full: bool = False
    may_pause: bool = True
    waits_between_deals: bool = False
    hints: bool = False
    teaches: bool = False  # bots take their time, and each new turn of play is explained once
    restarts: bool = False  # the player may begin again at any time
    rematches: bool = True
    home: str = "/"  # where a player goes on leaving
    home_name: str = ""  # what its people call that page, if it is not the lobby
    panel: str = ""  # a fragment's path: it is the result, and with ?deal=N joins a deal's score

    @property
    def time_limit(self) -> datetime | None:
        return None if self.last_deal_at is None else datetime.fromtimestamp(self.last_deal_at, UTC)

    def delayed(self, by: timedelta) -> "Terms":
        """The same terms, with any time limit that much later."""
        limit = self.last_deal_at
        return replace(self, last_deal_at=limit + by.total_seconds()) if limit else self

    def to_json(self) -> dict[str, Any]:
        return {"version": VERSION, **asdict(self)}

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Terms":
        """Read stored terms. A newer release's raise `ValueError` or `TypeError`."""
        terms = dict(stored)
        if terms.pop("version") > VERSION:
            raise ValueError("These terms were stored by a newer release.")
        return cls(**terms)


FRIENDS = Terms("friends", listable=True)
LISTED = Terms("listed", public=True, listable=True, starts_when_full=True, may_pause=False)
COMPUTER = Terms(
    "computer", solo=True, may_pause=False, waits_between_deals=True, hints=True, restarts=True
)
UNKNOWN = Terms("unknown")
"""Stands in for terms that this release cannot read."""


def chosen_by(listed: bool, practice: bool) -> Terms:
    """The terms that the `listed` and `practice` arguments, fields and columns stand for."""
    return COMPUTER if practice else LISTED if listed else FRIENDS
