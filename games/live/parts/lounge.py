"""What takes the board's place between matches, and what a latecomer is told during one."""

from dataclasses import dataclass

from games.board.regions import Blank, Region
from games.bots import Level
from games.live.chairs import Chair, chairs
from games.live.outlook import Outlook
from games.live.parts.result import result
from games.live.parts.waiting_room import waiting_room
from games.tables.models import Status

_SEATS = range(4)


@dataclass(frozen=True, slots=True)
class Shut(Region):
    """The table has nothing to show this viewer."""

    template = "lounge/shut.html"
    element = "lounge"

    why: str
    named: bool = False
    queued: bool = False


@dataclass(frozen=True, slots=True)
class Door(Region):
    """For a spectator, in the place of a hand."""

    template = "lounge/door.html"
    element = "door"

    named: bool
    queued: bool


@dataclass(frozen=True, slots=True)
class ChairMenu(Region):
    """What the host may do with one seat."""

    template = "lounge/chair_menu.html"
    fleeting = True
    levels = tuple(Level)

    chair: Chair
    others: tuple[Chair, ...]

    @property
    def id(self) -> str:
        return f"chair-menu-{self.chair.number}"

    @property
    def opposite_me(self) -> int | None:
        """The seat to which this one would move to partner the host."""
        if len(self.others) != 3 or self.chair.team == "us" or not self.chair.occupant:
            return None
        return next(other.number for other in self.others if other.place == "north")


def regions(outlook: Outlook) -> list[Region]:
    table = outlook.table
    seated = chairs(table.seats, table.host_id, outlook.seat)
    return [_lounge(outlook, seated), _door(outlook), *_menus(outlook, seated)]


def _lounge(outlook: Outlook, seated: tuple[Chair, ...]) -> Region:
    table, viewer = outlook.table, outlook.viewer
    if table.status is Status.CLOSED:
        return Shut("closed")
    if viewer.id in table.removed:
        return Shut("removed")
    if table.status is Status.PLAYING:
        if outlook.may_watch:
            return Blank("lounge")
        return Shut("locked", viewer.id is not None, table.is_waiting(viewer.id))
    sight = outlook.sight()
    return result(outlook, sight, seated) if sight else waiting_room(outlook, seated)


def _door(outlook: Outlook) -> Region:
    table, viewer = outlook.table, outlook.viewer
    if table.status is Status.PLAYING and outlook.seat is None and outlook.may_watch:
        return Door(viewer.id is not None, table.is_waiting(viewer.id))
    return Blank("door")


def _menus(outlook: Outlook, seated: tuple[Chair, ...]) -> list[Region]:
    hosting = outlook.is_host and outlook.table.status in (Status.WAITING, Status.FINISHED)
    return [
        ChairMenu(seated[number], seated[:number] + seated[number + 1 :])
        if hosting and number < len(seated)
        else Blank(f"chair-menu-{number}")
        for number in _SEATS
    ]
