"""A second try on the board, and how it compares with the first."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from games.board import drawing
from games.board.marker import Marker, turn
from games.board.scene import Scene, Sitter
from games.board.solo import NextFrame, pause_after
from games.bots import Level
from games.duplicate.scoring import margin
from games.engine import Phase, Result
from games.live.regions import Blank, Region
from games.replays.second_try import SecondTry
from games.replays.showing import ReplayPage


@dataclass(frozen=True, slots=True, order=True)
class Winnings:
    """What a deal brought the player's side. Tokens matter most."""

    tokens: int
    tricks: int
    thrown_in: bool = field(compare=False)

    @classmethod
    def of(cls, result: Result, side: int) -> "Winnings":
        return cls(margin(result.award, side), result.tricks[side], result.thrown_in)


@dataclass(frozen=True, slots=True)
class ThenAndNow(Region):
    template = "replays/then_and_now.html"
    element = "ask"
    fleeting = True

    then: Winnings | None  # None if the deal was never finished
    now: Winnings
    again: str
    back: str


@dataclass(frozen=True)
class SecondTryPage:
    replay: ReplayPage  # at the position that is tried again
    tried: SecondTry

    @property
    def address(self) -> str:
        return self.replay.address("try", self.replay.spot.at, self.tried.seat)

    @property
    def back(self) -> str:
        return self.replay.address() + self.replay.spot.query

    def regions(self) -> Iterator[Region]:
        tried, view = self.tried, self.tried.view
        seated = enumerate(zip(self.replay.names, self.replay.position.controls, strict=True))
        sitters = tuple(
            Sitter(name, bot="" if seat == tried.seat else control.level or Level.EXPERT)
            for seat, (name, control) in seated
        )
        mine = tried.mover == tried.seat
        scene = Scene(view, sitters, tried.seat, self.replay.viewer.preferences, playable=mine)
        then, now = tried.results
        phase = Phase.FINISHED if now else view.phase
        marker = Marker(phase, len(tried.moves), tried.seat, tried.prompt, turn=turn(scene))
        yield from drawing.regions(scene, marker)
        if mine or now:
            yield Blank(NextFrame.element)
        else:
            yield NextFrame(self.address, tried.prompt, 1, max(pause_after(view), 1))
        if now:
            side = view.rules.side(tried.seat)
            before = Winnings.of(then, side) if then else None
            yield ThenAndNow(before, Winnings.of(now, side), self.address, self.back)
