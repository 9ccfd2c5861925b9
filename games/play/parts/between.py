"""What takes the board's place between matches, and what a latecomer is told during one."""

from dataclasses import dataclass

from games.board.chairs import Chair, chairs
from games.bots import Level
from games.live.regions import Blank, Region
from games.matches.terms import Terms
from games.play.page import TablePage
from games.play.parts.panel import PanelResult
from games.play.parts.result import result
from games.play.parts.waiting_room import waiting_room
from games.tables.matchmaking import nearly_over
from games.tables.models import Status

_SEATS = range(4)


@dataclass(frozen=True, slots=True)
class NoEntry(Region):
    """The table has nothing to show this viewer."""

    template = "play/between/shut.html"
    element = "between"

    why: str
    terms: Terms
    named: bool = False
    queued: bool = False
    seated: bool = False


@dataclass(frozen=True, slots=True)
class SpectatorBar(Region):
    """What a spectator sees in the place of a hand."""

    template = "play/between/door.html"
    element = "door"

    named: bool
    queued: bool
    next_deal: bool = False  # whether a bot's seat is to be had then
    home: str = "/"


@dataclass(frozen=True, slots=True)
class ChairMenu(Region):
    """What the host may do with one seat."""

    template = "play/between/chair_menu.html"
    element = "chair-menu-{0.chair.number}"
    fleeting = True
    levels = tuple(Level)

    chair: Chair
    others: tuple[Chair, ...]

    @property
    def opposite_me(self) -> int | None:
        """The seat to which this one would move to partner the host."""
        if len(self.others) != 3 or self.chair.team == "us" or not self.chair.occupant:
            return None
        return next(other.number for other in self.others if other.place == "north")


def regions(page: TablePage) -> list[Region]:
    table = page.table
    seated = chairs(table.seats, table.host_id, page.seat)
    return [_panel(page, seated), _door(page), *_menus(page, seated)]


def _panel(page: TablePage, seated: tuple[Chair, ...]) -> Region:
    table, viewer = page.table, page.viewer
    if table.status is Status.CLOSED:
        return NoEntry("closed", table.terms)
    if viewer.id in table.removed:
        return NoEntry("removed", table.terms)
    if table.held:
        return NoEntry("held", table.terms, seated=page.seat is not None)
    if table.terms.reserved and not page.may_watch:
        return NoEntry("reserved", table.terms)
    if table.status is Status.PLAYING:
        if page.may_watch:
            return Blank("between")
        return NoEntry("locked", table.terms, viewer.id is not None, table.is_waiting(viewer.id))
    sight = page.sight()
    if sight and table.terms.panel:
        return PanelResult(table.terms)
    return result(page, sight, seated) if sight else waiting_room(page, seated)


def _door(page: TablePage) -> Region:
    table, viewer = page.table, page.viewer
    watching = table.status is Status.PLAYING and page.seat is None and page.sight()
    if watching and not table.terms.reserved:
        queued = table.is_waiting(viewer.id)
        return SpectatorBar(viewer.id is not None, queued, _late_seat(page), table.terms.home)
    return Blank("door")


def _late_seat(page: TablePage) -> bool:
    table, game = page.table, page.snapshot.game
    return bool(
        table.terms.public
        and table.late_seats
        and any(each and each.occupant.level for each in table.seats)
        and not any(each.player_id and each.player_id == page.viewer.id for each in table.lineup)
        and game
        and not nearly_over(table.rules, game.state.score)
    )


def _menus(page: TablePage, seated: tuple[Chair, ...]) -> list[Region]:
    hosting = page.is_host and page.table.status in (Status.WAITING, Status.FINISHED)
    return [
        ChairMenu(seated[number], seated[:number] + seated[number + 1 :])
        if hosting and number < len(seated)
        else Blank(f"chair-menu-{number}")
        for number in _SEATS
    ]
