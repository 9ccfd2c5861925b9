"""What the lobby, a club and the waiting room all say of a table."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from games.board.chairs import Chair, chairs
from games.engine import Rules
from games.matches.lineup import nicknamed, occupants
from games.tables import places
from games.tables.models import Seat, Table
from games.tables.state import SeatState


@dataclass(frozen=True, slots=True)
class TableSummary:
    code: str
    place: str
    rules: Rules
    turn_clock: int
    watchable: bool
    chairs: tuple[Chair, ...]

    @classmethod
    def of_each(
        cls,
        tables: Sequence[Table],
        more: Callable[[Table], dict[str, Any]],
        nicknames: Mapping[int, str] | None = None,
    ) -> list[Self]:
        """Summarise tables with one query. `more` gives the fields that a subclass adds."""
        seats: defaultdict[int, list[Seat]] = defaultdict(list)
        for seat in Seat.objects.filter(table__in=tables).select_related("player"):
            seats[seat.table_id].append(seat)
        return [
            cls(
                code=table.code,
                place=table.place,
                rules=table.rules,
                turn_clock=table.turn_clock,
                watchable=table.watchable,
                chairs=_chairs(table, seats[table.pk], nicknames or {}),
                **more(table),
            )
            for table in tables
        ]

    @property
    def name(self) -> str:
        return places.name_of(self.place)

    @property
    def host(self) -> str:
        return next((chair.name for chair in self.chairs if chair.host), "")

    @property
    def empty_chairs(self) -> int:
        return sum(chair.occupant is None for chair in self.chairs)


def _chairs(table: Table, seats: list[Seat], nicknames: Mapping[int, str]) -> tuple[Chair, ...]:
    seated = {number: nicknamed(each, nicknames) for number, each in occupants(seats).items()}
    sitters = {seat.number: SeatState(seated[seat.number], seat.away, False) for seat in seats}
    return chairs([sitters.get(number) for number in table.rules.seats], table.host_id)
