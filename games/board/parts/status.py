"""One line that says whose turn it is, and what for."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from games.board.scene import Scene
from games.engine import Phase, Suit
from games.live.regions import Region


@dataclass(frozen=True, slots=True)
class MyTurn(Region):
    template = "board/my_turn.html"
    element = "status"

    phase: Phase
    leads: bool
    follow: Suit | None


@dataclass(frozen=True, slots=True)
class Waiting(Region):
    template = "board/waiting.html"
    element = "status"
    filled_in = ("name",)

    phase: Phase
    name: str  # nobody's when the house, or several seats, must act


_my_turn = cache(MyTurn)
_waiting = lru_cache(maxsize=64)(Waiting)


def regions(scene: Scene) -> Iterator[Region]:
    view = scene.view
    if scene.my_turn:
        led = view.trick[0].card[1] if view.trick else None
        holds = any(card[1] == led for card in view.hand)
        yield _my_turn(view.phase, led is None, led if holds else None)
    else:
        alone = len(view.awaited) == 1
        yield _waiting(view.phase, scene.name(view.awaited[0]) if alone else "")
