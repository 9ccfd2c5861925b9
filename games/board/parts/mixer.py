"""The mixing meter, and the buttons of whoever has the deck in their hands."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.board.scene import Scene
from games.engine import Verb
from games.live.regions import Region


@dataclass(frozen=True, slots=True)
class ShuffleControls(Region):
    template = "board/mixer.html"
    element = "mixer"

    mixed: int
    gestures: int
    gesture: str  # the latest, for the others to watch
    offered: frozenset[Verb]
    cards: int


def regions(scene: Scene) -> Iterator[Region]:
    view = scene.view
    if not scene.dealt:
        yield ShuffleControls(
            view.mixed,
            len(view.shuffling),
            view.shuffling[-1].verb if view.shuffling else "",
            frozenset([action.verb for action in view.legal] if scene.playable else ()),
            len(view.rules.deck),
        )
