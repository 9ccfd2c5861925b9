"""What the table's menu and its "Score and rules" offer this viewer."""

from dataclasses import dataclass
from datetime import datetime

from games.board import options
from games.board.scene import Scene
from games.engine import Rules
from games.live.regions import Blank, Region
from games.matches.terms import Terms
from games.play.page import TablePage
from games.play.parts import pace
from games.tables.models import Motion
from games.tables.motions import refusal_mark
from games.tables.state import Wins


@dataclass(frozen=True, slots=True)
class Menu(Region):
    template = "play/match/menu.html"
    element = "match-menu"

    seated: bool
    terms: Terms
    may_pause: bool
    replaceable: tuple[tuple[int, str], ...]  # those for whom a stand-in may be asked
    late_seats: bool | None = None  # the switch, for a listed table's host


@dataclass(frozen=True, slots=True)
class EndEarly(Region):
    template = "play/match/end_early.html"
    element = "end-early"

    open: bool


@dataclass(frozen=True, slots=True)
class HintButton(Region):
    template = "play/match/hint.html"
    element = "hint"

    enabled: bool


@dataclass(frozen=True, slots=True)
class RulesInForce(Region):
    template = "play/match/rules.html"
    element = "rules-in-force"

    rules: Rules
    turn_clock: int
    wins: Wins = ()
    last_deal_at: datetime | None = None

    @property
    def settings(self) -> tuple[options.Setting, ...]:
        return options.in_force(self.rules)


_NO_MENU, _NO_ENDING, _NO_HINT = Blank("match-menu"), Blank("end-early"), Blank("hint")


def between_matches(page: TablePage) -> list[Region]:
    table = page.table
    in_force = RulesInForce(table.rules, table.turn_clock, table.wins, table.terms.time_limit)
    return [_NO_MENU, _NO_ENDING, _NO_HINT, in_force, *pace.regions(page)]


def regions(page: TablePage, scene: Scene, motions: frozenset[Motion]) -> list[Region]:
    table, seat = page.table, scene.view.seat
    seated = seat is not None
    replaceable = [
        (number, sitter.name)
        for number, sitter in enumerate(scene.sitters if Motion.STAND_IN in motions else ())
        if number != seat and not sitter.bot and not sitter.stand_in
    ]
    late_seats = table.late_seats if page.is_host and table.terms.public else None
    return [
        Menu(seated, table.terms, Motion.PAUSE in motions, tuple(replaceable), late_seats),
        _end_early(page, motions),
        hint(table.terms, scene),
        RulesInForce(scene.view.rules, table.turn_clock, table.wins, scene.last_deal_at),
        *pace.regions(page),
    ]


def _end_early(page: TablePage, motions: frozenset[Motion]) -> Region:
    """Disabled only by a refusal, which its title gives as the reason."""
    game = page.snapshot.game
    if Motion.END in motions:
        return EndEarly(open=True)
    refused = game and refusal_mark(game, Motion.END) in page.table.refused
    return EndEarly(open=False) if refused and page.seat is not None else _NO_ENDING


def hint(terms: Terms, scene: Scene) -> Region:
    offered = terms.hints and scene.view.seat is not None and scene.dealt
    return HintButton(scene.my_turn) if offered else _NO_HINT
