"""Tokens, trump, and the deal-by-deal score."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from games.board.scene import Scene, Side
from games.engine import Phase, Reason, Result, Suit
from games.live.regions import Region


@dataclass(frozen=True, slots=True)
class SideTokens(Region):
    template = "board/tally.html"
    element = "tally-{0.side.team}"

    side: Side
    score: int
    goal: int  # 0 on boards, which are no race
    players: int

    @property
    def tokens(self) -> list[bool]:
        return [token < self.score for token in range(self.goal)]


@dataclass(frozen=True, slots=True)
class Trump(Region):
    template = "board/trump.html"
    element = "trump"

    suit: Suit | None
    four_colour: bool


@dataclass(frozen=True, slots=True)
class CarriedTokens(Region):
    template = "board/carry.html"
    element = "carry"

    tokens: int


@dataclass(frozen=True, slots=True)
class DealNumber(Region):
    template = "board/deal.html"
    element = "deal"

    number: int
    boards: int
    last_at: datetime | None


@dataclass(frozen=True, slots=True)
class SheetRow(Region):
    template = "board/sheet_row.html"

    number: int | None  # None for a deal that was thrown in
    trump: Suit | None
    reason: Reason
    bonus: int
    tricks: tuple[int, ...]
    award: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class SheetTable(Region):
    template = "board/sheet.html"
    element = "sheet"
    filled_in = ("rows",)

    rows: tuple[SheetRow, ...]
    sides: tuple[tuple[int, Side], ...]
    totals: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Sheet(Region):
    """Cheap to build and compare. It is laid out as a table only when it has changed."""

    element = "sheet"

    results: tuple[Result, ...]
    sides: tuple[tuple[int, Side], ...]
    score: tuple[int, ...]

    def draw(self, language: str) -> str:
        return SheetTable(tuple(self._rows()), self.sides, self._ours(self.score)).draw(language)

    def _rows(self) -> Iterator[SheetRow]:
        played = 0
        for result in self.results:
            played += not result.thrown_in
            number, trump = (None, None) if result.thrown_in else (played, result.trump)
            tricks, award = self._ours(result.tricks), self._ours(result.award)
            yield _row(number, trump, result.reason, result.bonus, tricks, award)

    def _ours(self, by_side: tuple[int, ...]) -> tuple[int, ...]:
        return tuple([by_side[number] for number, _ in self.sides])


_row = lru_cache(maxsize=4096)(SheetRow)
_tally = lru_cache(maxsize=4096)(SideTokens)
_trump = lru_cache(maxsize=None)(Trump)


def regions(scene: Scene) -> Iterator[Region]:
    view, rules = scene.view, scene.view.rules
    yield _trump(view.trump, scene.preferences.four_colour)
    if not scene.keeps_score:
        return
    sides = tuple([(number, scene.side(number)) for number in scene.sides()])
    for number, side in sides:
        yield _tally(side, view.score[number], 0 if rules.boards else rules.goal, rules.players)
    if view.carried:
        yield CarriedTokens(view.carried)
    over = view.phase in (Phase.SCORED, Phase.FINISHED)
    earlier = view.results[:-1] if over else view.results
    number = 1 + len(earlier) - sum([result.thrown_in for result in earlier])
    yield DealNumber(number, rules.boards, scene.last_deal_at)
    yield Sheet(view.results, sides, view.score)
