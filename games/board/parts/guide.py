"""What Help says of this table: the goal, and how a deal is scored."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.board import options
from games.board.scene import Scene
from games.engine import Rules
from games.live.regions import Region

_PAYING = ("ties", "kapothi", "partner_close", "half_court", "honour")


@dataclass(frozen=True, slots=True)
class Stakes(Region):
    template = "board/stakes.html"
    element = "stakes"

    rules: Rules

    @property
    def settings(self) -> list[options.Setting]:
        if self.rules.players != 4:
            return [each for each in options.in_force(self.rules) if each.name == "players"]
        paying = (each for each in options.in_force(self.rules) if each.name in _PAYING)
        return [each for each in paying if not (self.rules.boards and each.name == "ties")]


def regions(scene: Scene) -> Iterator[Region]:
    if scene.keeps_score:
        yield Stakes(scene.view.rules)
