"""A scene as the regions of templates/board/base.html."""

from games.board.marker import Marker, turn
from games.board.parts import asks, hand, mixer, narration, news, score, seats, status, tips, trick
from games.board.regions import Blank, Region
from games.board.scene import PLACES, Scene

_IDS = (
    *(f"{kind}-{place}" for kind in ("seat", "held", "played") for place in PLACES),
    *(f"{kind}-{team}" for kind in ("tally", "pile", "last") for team in ("us", "them", "third")),
    *("deal", "trump", "carry", "stock", "sheet", "status", "hand", "mixer", "ask", "news"),
    *("tip", "told", "challenge", "accusations", "next-deal"),
)
_BLANKS: dict[str, Region] = {each: Blank(each) for each in _IDS}
_PARTS = (seats, trick, hand, score, status, mixer, asks, news, tips, narration)


def regions(scene: Scene, marker: Marker | None = None) -> list[Region]:
    """Always the same ids, so that any scene can be swapped over any other."""
    view = scene.view
    drawn = _BLANKS.copy()
    for part in _PARTS:
        for region in part.regions(scene):
            drawn[region.id] = region
    marker = marker or Marker(
        view.phase, len(view.actions), view.seat, deal=view.number, turn=turn(scene)
    )
    return [*drawn.values(), marker]


def bare(marker: Marker) -> list[Region]:
    """A board with no match on it."""
    return [*_BLANKS.values(), marker]
