"""The live regions of a score pad."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.board.scene import team
from games.engine import Rules, State
from games.live.regions import Region
from games.scorepad.models import Pad, seat_names
from games.scorepad.scoring import PadLine, tricks_in


class PadSide(NamedTuple):
    number: int
    team: str
    names: str


def sides_of(rules: Rules, players: tuple[str, ...]) -> list[PadSide]:
    names = seat_names(players)
    if rules.players == 4:
        pairs = zip(names[:2], names[2:], strict=True)
        names = [_("%(one)s and %(other)s") % {"one": one, "other": other} for one, other in pairs]
    return [PadSide(side, team(rules.sides, 0, side), each) for side, each in enumerate(names)]


@dataclass(frozen=True, slots=True)
class PadScore(Region):
    template = "scorepad/score.html"
    element = "pad-score"
    fleeting = True

    players: tuple[str, ...]
    state: State
    following: str  # the address at which the next match is watched

    @property
    def tallies(self) -> list[tuple[PadSide, int, list[bool]]]:
        rules = self.state.rules
        return [
            (side, score, [token < score for token in range(rules.goal)])
            for side, score in zip(sides_of(rules, self.players), self.state.score, strict=True)
        ]

    @property
    def winners(self) -> str:
        return sides_of(self.state.rules, self.players)[self.state.winner or 0].names

    @property
    def dealer(self) -> str:
        return seat_names(self.players)[self.state.deal.dealer]

    @property
    def caller(self) -> str:
        return seat_names(self.players)[self.state.rules.caller(self.state.deal.dealer)]


@dataclass(frozen=True, slots=True)
class PadSheet(Region):
    template = "scorepad/sheet.html"
    element = "pad-sheet"
    fleeting = True

    players: tuple[str, ...]
    state: State
    lines: tuple[PadLine, ...]

    @property
    def sides(self) -> list[PadSide]:
        return sides_of(self.state.rules, self.players)

    @property
    def rows(self) -> list[dict[str, Any]]:
        rows, played, names = [], 0, seat_names(self.players)
        for line, result in zip(self.lines, self.state.results, strict=True):
            played += not result.thrown_in
            rows.append(
                {
                    "number": "–" if result.thrown_in else played,
                    "caller": names[line.caller],
                    "tricks": max(tricks_in(line.outcome), default=0),
                    "result": result,
                }
            )
        return rows


def regions(pad: Pad) -> tuple[PadScore, PadSheet]:
    players, state = tuple(pad.players), pad.state
    following = pad.following.get_absolute_url() if pad.following else ""
    return PadScore(players, state, following), PadSheet(players, state, pad.lines)
