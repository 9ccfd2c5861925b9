"""The table before its match: who sits where, the invitation and the rules."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from games.board.chairs import Chair
from games.board.summary import TableSummary
from games.live.regions import Region
from games.matches.lineup import Unrated
from games.matches.steps import Pace
from games.matches.terms import Terms
from games.play.page import TablePage
from games.play.parts.inviting import InvitationMixin
from games.play.parts.vacancy import Vacancy, vacancy
from games.tables import waits


@dataclass(frozen=True, slots=True)
class WaitingRoom(TableSummary, InvitationMixin, Region):
    template = "play/between/waiting_room.html"
    element = "between"
    fleeting = True

    origin: str
    queue: tuple[str, ...]
    terms: Terms
    unrated: Unrated | None
    starts_at: datetime | None
    answer_by: datetime | None  # at reserved seats, for those who have not come
    is_host: bool
    vacancy: Vacancy
    fills_at: datetime | None
    counting_for_me: bool
    may_start: bool
    late_seats: bool
    pace: Pace

    @property
    def minutes_held(self) -> int:
        return waits.seat_held(self.terms) // timedelta(minutes=1)


def waiting_room(page: TablePage, chairs: tuple[Chair, ...]) -> WaitingRoom:
    table = page.table
    mine = None if page.seat is None else table.seats[page.seat]
    return WaitingRoom(
        code=table.code,
        origin=page.origin,
        place=table.place,
        chairs=chairs,
        queue=tuple(each.name for each in table.waiting),
        rules=table.rules,
        turn_clock=table.turn_clock,
        terms=table.terms,
        watchable=table.watchable,
        unrated=table.unrated,
        starts_at=table.starts_at and min(table.starts_at, table.fills_at or table.starts_at),
        answer_by=table.answer_by,
        is_host=page.is_host,
        vacancy=vacancy(page),
        fills_at=table.fills_at,
        counting_for_me=bool(mine and mine.start_by),
        may_start=page.is_host or bool(mine and mine.by_play_now),
        late_seats=table.late_seats,
        pace=table.pace,
    )
