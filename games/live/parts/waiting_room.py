"""The table before its match: who sits where, the invitation and the rules."""

from dataclasses import dataclass
from datetime import datetime
from urllib.parse import urlsplit

from django.urls import reverse

from games.board.regions import Region
from games.live.chairs import Chair
from games.live.outlook import Outlook
from games.live.parts.vacancy import Vacancy, vacancy
from games.live.placard import Placard
from games.matches.lineup import Unrated

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")


@dataclass(frozen=True, slots=True)
class WaitingRoom(Placard, Region):
    template = "lounge/waiting_room.html"
    element = "lounge"
    fleeting = True

    origin: str
    queue: tuple[str, ...]
    listed: bool
    unrated: Unrated | None
    starts_at: datetime | None
    is_host: bool
    vacancy: Vacancy

    @property
    def link(self) -> str:
        return self.origin + reverse("live:table", args=[self.code])

    @property
    def link_is_local(self) -> bool:
        """Such a link leads another device to itself."""
        return urlsplit(self.origin).hostname in _THIS_MACHINE


def waiting_room(outlook: Outlook, chairs: tuple[Chair, ...]) -> WaitingRoom:
    table = outlook.table
    return WaitingRoom(
        code=table.code,
        origin=outlook.origin,
        place=table.place,
        chairs=chairs,
        queue=tuple(each.name for each in table.waiting),
        rules=table.rules,
        turn_clock=table.turn_clock,
        listed=table.listed,
        watchable=table.watchable,
        unrated=table.unrated,
        starts_at=table.starts_at,
        is_host=outlook.is_host,
        vacancy=vacancy(outlook),
    )
