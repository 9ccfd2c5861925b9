"""What the lobby and the waiting room both say of a table."""

from dataclasses import dataclass

from games.board.chairs import Chair
from games.engine import Rules
from games.tables import places


@dataclass(frozen=True, slots=True)
class TableSummary:
    code: str
    place: str
    rules: Rules
    turn_clock: int
    watchable: bool
    chairs: tuple[Chair, ...]

    @property
    def name(self) -> str:
        return places.name_of(self.place)

    @property
    def host(self) -> str:
        return next((chair.name for chair in self.chairs if chair.host), "")

    @property
    def empty_chairs(self) -> int:
        return sum(chair.occupant is None for chair in self.chairs)
