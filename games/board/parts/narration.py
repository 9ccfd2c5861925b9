"""The latest action in words, for those who play by ear."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from games.board.scene import Scene
from games.engine import Verb
from games.live.regions import Region


@dataclass(frozen=True, slots=True)
class Narration(Region):
    template = "board/told.html"
    element = "told"
    filled_in = ("name", "taker")

    verb: Verb
    name: str
    argument: str
    taker: str  # of the trick that this card completed


_narration = lru_cache(maxsize=64)(Narration)


def regions(scene: Scene) -> Iterator[Region]:
    view = scene.view
    actions = view.actions or view.shuffling
    if not actions or actions[-1].seat is None:
        return
    action = actions[-1]
    completes = action.verb is Verb.PLAY and not view.trick
    yield _narration(
        action.verb,
        scene.name(actions[-1].seat),
        action.argument if action.verb in (Verb.PLAY, Verb.TRUMP, Verb.KAPOTHI) else "",
        scene.name(view.tricks[-1].winner) if completes else "",
    )
