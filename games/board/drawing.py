"""A scene as the regions of templates/board/base.html."""

from collections.abc import Callable, Iterable

from games.board.marker import Marker, turn
from games.board.parts import (
    asks,
    guide,
    hand,
    mixer,
    narration,
    news,
    score,
    seats,
    status,
    tips,
    trick,
)
from games.board.scene import PLACES, TEAMS, Scene
from games.live.regions import Blank, Region

Part = Callable[[Scene], Iterable[Region]]


def _blanks(*ids: str) -> dict[str, Region]:
    return {each: Blank(each) for each in ids}


# What a card can change; what the last card of a trick can; and everything.
_CARD_PARTS = (
    *(seats.holdings, trick.on_the_cloth, hand.regions, status.regions),
    *(asks.challenging, tips.regions, narration.regions),
)
_CARD_BLANKS = _blanks(
    *(f"{kind}-{place}" for kind in ("held", "played") for place in PLACES),
    *("status", "hand", "tip", "told", "challenge", "accusations"),
)
_TRICK_PARTS = (trick.taken, *_CARD_PARTS)
_TRICK_BLANKS = (
    _blanks(*(f"{kind}-{team}" for kind in ("pile", "last") for team in TEAMS), "stock")
    | _CARD_BLANKS
)
_PARTS = (
    *(seats.regions, score.regions, mixer.regions, asks.regions, news.regions, guide.regions),
    *_TRICK_PARTS,
)
_BLANKS = (
    _blanks(
        *(f"seat-{place}" for place in PLACES),
        *(f"tally-{team}" for team in TEAMS),
        *("deal", "trump", "carry", "sheet", "mixer", "ask", "news", "next-deal", "stakes"),
    )
    | _TRICK_BLANKS
)


def regions(scene: Scene, marker: Marker | None = None) -> list[Region]:
    """The board's regions. Their ids never vary, so any scene can be swapped over any other."""
    view = scene.view
    marker = marker or Marker(
        view.phase, len(view.actions), view.seat, deal=view.number, turn=turn(scene)
    )
    return [*_drawn(scene, _PARTS, _BLANKS), marker]


def within_a_phase(scene: Scene, marker: Marker) -> list[Region]:
    """Only the regions that a card or a shuffling gesture can change, if its phase goes on."""
    if not scene.dealt:
        return [*mixer.regions(scene), *narration.regions(scene), marker]
    if scene.view.trick:
        return [*_drawn(scene, _CARD_PARTS, _CARD_BLANKS), marker]
    return [*_drawn(scene, _TRICK_PARTS, _TRICK_BLANKS), marker]


def bare(marker: Marker) -> list[Region]:
    """A board with no match on it."""
    return [*_BLANKS.values(), marker]


def _drawn(scene: Scene, parts: Iterable[Part], blanks: dict[str, Region]) -> Iterable[Region]:
    drawn = blanks.copy()
    for part in parts:
        for region in part(scene):
            drawn[region.id] = region
    return drawn.values()
