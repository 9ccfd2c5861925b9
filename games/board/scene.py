"""All that the board draws: a view, who sits where, and how this onlooker wants it shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from accounts.preferences import Preferences
from games.engine import Card, Cards, Phase, View

PLACES = ("south", "east", "north", "west")
TEAMS = ("us", "them", "third")

_PLACES_FOR = {4: PLACES, 3: ("south", "east", "west"), 2: ("south", "north")}
_UNDEALT = Phase.SHUFFLE, Phase.CUT


class Sitter(NamedTuple):
    name: str
    player: int | None = None
    bot: str = ""  # its level
    away: bool = False
    stand_in: bool = False
    left: bool = False


class HintNote(NamedTuple):
    argument: str  # the card, suit or answer to point at
    reason: str  # in the onlooker's language


class Side(NamedTuple):
    """A side as the onlooker knows it: by its team alone ("Us"), or else by `names`."""

    team: str
    names: str

    @property
    def first_names(self) -> str:
        """The players' first names, for a narrow label."""
        return " · ".join(name.partition(" ")[0] for name in self.names.split(" · "))


_US_AND_THEM = Side("us", ""), Side("them", "")


@dataclass(slots=True)
class Scene:
    view: View
    sitters: tuple[Sitter, ...]
    bottom: int = 0
    preferences: Preferences = field(default_factory=Preferences)
    playable: bool = True  # whether the view's legal actions are offered
    open_hands: tuple[Cards, ...] | None = None  # every seat's, face up
    keeps_score: bool = True  # a study has no tokens, dealer or caller
    hint: HintNote | None = None
    labels: Mapping[Card, str] = field(default_factory=dict)  # short notes on cards in a hand
    newcomer: bool = False
    waits: bool = False  # at a deal's score, for "Next deal"
    panel: str = ""  # the path of a feature's addition to a deal's score
    reviewable: str = ""  # the key of a match whose deals may be reviewed as they are scored
    last_deal_at: datetime | None = None
    places: tuple[str, ...] = field(init=False)  # where each seat is on the screen

    def __post_init__(self) -> None:
        self.places = places(self.view.rules.players, self.bottom)

    @property
    def my_turn(self) -> bool:
        return self.playable and self.view.seat in self.view.awaited

    @property
    def dealt(self) -> bool:
        return self.view.phase not in _UNDEALT

    def name(self, seat: int) -> str:
        return self.sitters[seat].name

    def team(self, seat: int) -> str:
        """The team of a seat, or of a side, which has the number of its first seat."""
        return team(self.view.rules.sides, self.bottom, seat)

    def side(self, side: int) -> Side:
        rules = self.view.rules
        if self.view.seat is not None and rules.players == 4:
            return _US_AND_THEM[(side - self.bottom) % 2]
        names = " · ".join([sitter.name for sitter in self.sitters[side :: rules.sides]])
        return Side(self.team(side), names)

    def sides(self) -> list[int]:
        """The sides' numbers, the onlooker's own first."""
        count = self.view.rules.sides
        return [(self.bottom + step) % count for step in range(count)]


def places(players: int, bottom: int) -> tuple[str, ...]:
    """Each seat's place on the screen. The next player sits on the right."""
    order = _PLACES_FOR[players]
    return order[-bottom:] + order[:-bottom]


def team(sides: int, bottom: int, seat: int) -> str:
    return TEAMS[(seat - bottom) % sides]
