"""The seats round a table, as the lobby, the waiting room and the result screen draw them."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.board.scene import places, team
from games.engine import Rules
from games.matches.lineup import Occupant
from games.tables.state import SeatState


@dataclass(frozen=True, slots=True)
class Chair:
    number: int
    place: str  # on the screen
    team: str
    occupant: Occupant | None
    partner: Occupant | None = None
    mine: bool = False
    host: bool = False
    away: bool = False
    ready: bool = False

    @property
    def name(self) -> str:
        return name_of(self.occupant) if self.occupant else _("Free seat")


def name_of(occupant: Occupant) -> str:
    return occupant.name or _("Anonymous")


def chairs(
    seats: Sequence[SeatState | None], host_id: int | None, mine: int | None = None
) -> tuple[Chair, ...]:
    """A table's chairs by seat number, with the viewer's own at the bottom."""
    players, bottom = len(seats), mine or 0
    sides = Rules(players=players).sides
    occupants = [sitter.occupant if sitter else None for sitter in seats]
    return tuple(
        Chair(
            number=number,
            place=places(players, bottom)[number],
            team=team(sides, bottom, number),
            occupant=occupants[number],
            partner=occupants[(number + 2) % 4] if players == 4 else None,
            mine=number == mine,
            host=bool(sitter and host_id and sitter.occupant.player_id == host_id),
            away=bool(sitter and sitter.away),
            ready=bool(sitter and sitter.ready),
        )
        for number, sitter in enumerate(seats)
    )
