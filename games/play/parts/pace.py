"""The table's pace, which a lone player may change, and the tap that ends a deal's score."""

from dataclasses import dataclass

from games.board.options import PACE, Option
from games.engine import Phase
from games.live.regions import Blank, Region
from games.matches.pacing import PAUSES
from games.matches.steps import Pace
from games.play.page import TablePage
from games.tables.models import Status


@dataclass(frozen=True, slots=True)
class PaceChoice(Region):
    template = "play/match/pace.html"
    element = "pace"

    pace: Pace
    mine: bool  # to change

    @property
    def option(self) -> Option:
        return PACE

    @property
    def tempo(self) -> float:
        return PAUSES[self.pace].tempo


@dataclass(frozen=True, slots=True)
class ScoreTap(Region):
    template = "play/match/tap.html"
    element = "tap"

    tapped: bool


_NO_TAP = Blank("tap")


def regions(page: TablePage) -> list[Region]:
    table, game = page.table, page.snapshot.game
    seat = None if page.seat is None else table.seats[page.seat]
    if game is None or table.status is not Status.PLAYING:
        people = sum(bool(each and each.occupant.player_id) for each in table.seats)
        return [PaceChoice(table.pace, seat is not None and people == 1), _NO_TAP]
    choice = PaceChoice(game.pace, seat is not None and game.lone)
    if page.seat is None or seat is None or game.controls[page.seat].bot:
        return [choice, _NO_TAP]
    passing = game.state.deal.phase is Phase.SCORED and game.due_at is not None
    return [choice, ScoreTap(seat.tapped == game.prompt) if passing else _NO_TAP]
