"""The latest action in words, for those who play by ear."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.safestring import SafeString

from games.board.scene import Scene
from games.board.stencils import named, stencil
from games.engine import Verb
from games.live.regions import Region


@dataclass(frozen=True, slots=True)
class Told(Region):
    template = "board/told.html"
    element = "told"
    fleeting = True

    verb: Verb
    name: str
    argument: str
    taker: str  # of the trick that this card completed

    def draw(self, language: str) -> SafeString:
        told = stencil(self.template, language, self.id, verb=self.verb, argument=self.argument)
        taken = named(stencil("board/told_taken.html", language), self.taker) if self.taker else ""
        return SafeString(named(told, self.name).replace("</p>", f" {taken}</p>"))


def regions(scene: Scene) -> Iterator[Region]:
    view = scene.view
    actions = view.actions or view.shuffling
    if not actions or actions[-1].seat is None:
        return
    action = actions[-1]
    completes = action.verb is Verb.PLAY and not view.trick
    yield Told(
        action.verb,
        scene.name(actions[-1].seat),
        action.argument if action.verb in (Verb.PLAY, Verb.TRUMP, Verb.KAPOTHI) else "",
        scene.name(view.tricks[-1].winner) if completes else "",
    )
