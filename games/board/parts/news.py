"""What nobody at the table may miss: a kapothi, a lone player, a failed challenge, a redeal."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.board.scene import Scene
from games.engine import YES, Phase, Reason, Verb
from games.live.regions import Region


@dataclass(frozen=True, slots=True)
class News(Region):
    template = "board/news.html"
    element = "news"

    kind: str
    name: str = ""
    reason: Reason | None = None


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
                yield News(action.verb, scene.name(action.seat))
                return
    elif view.lone is not None:
        yield News("lone", scene.name(view.lone))
