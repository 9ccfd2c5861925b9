"""What nobody may miss: a kapothi, a lone player, a blind call, a failed challenge, a redeal."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.board.scene import Scene
from games.engine import YES, Card, Phase, Reason, Verb
from games.live.regions import Region


@dataclass(frozen=True, slots=True)
class News(Region):
    template = "board/news.html"
    element = "news"

    kind: str
    name: str = ""
    reason: Reason | None = None
    card: Card | None = None
    four_colour: bool = False
    serial: int = 0  # so that a second piece of the same kind is shown afresh


def regions(scene: Scene) -> Iterator[Region]:
    view = scene.view
    if not scene.dealt:
        if view.results and view.results[-1].thrown_in:
            yield News("redeal", reason=view.results[-1].reason)
    elif view.phase in (Phase.SCORED, Phase.FINISHED):
        return
    elif view.challenges or view.announced_by is not None:
        for action in reversed(view.actions):
            kapothi = action.verb is Verb.KAPOTHI and action.argument == YES
            if action.seat is not None and (kapothi or action.verb is Verb.CHALLENGE):
                yield News(
                    action.verb,
                    scene.name(action.seat),
                    serial=len(view.challenges) * (not kapothi),
                )
                return
    elif view.lone is not None and view.undertaking:
        yield News(view.undertaking.verb, scene.name(view.lone))
    elif view.trump_card and view.rules.players == 4 and not view.tricks:
        name, colours = scene.name(view.caller), scene.preferences.four_colour
        yield News(Verb.BLIND, name, card=view.trump_card, four_colour=colours)
