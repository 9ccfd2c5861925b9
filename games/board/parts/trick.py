"""The trick on the cloth, the piles of those taken, and the two-player draw pile."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from games.board.scene import Scene, Side
from games.engine import DECK, Card, Phase, Suit, Trick
from games.engine.tricks import winning
from games.live.regions import Region


@dataclass(frozen=True, slots=True)
class PlayedCard(Region):
    template = "board/played.html"
    element = "played-{0.place}"

    place: str
    card: Card
    four_colour: bool
    winning: bool
    taken_by: str  # the team, once the trick is complete


@dataclass(frozen=True, slots=True)
class Slot(Region):
    """Where the next card will land."""

    template = "board/slot.html"
    element = "played-{0.place}"

    place: str
    led: Suit | None


@dataclass(frozen=True, slots=True)
class Pile(Region):
    template = "board/pile.html"
    element = "pile-{0.side.team}"

    side: Side
    count: int


@dataclass(frozen=True, slots=True)
class LastPlay(Region):
    template = "board/last_play.html"
    filled_in = ("name",)

    name: str
    card: Card
    won: bool
    four_colour: bool


@dataclass(frozen=True, slots=True)
class LastTrick(Region):
    template = "board/last_trick.html"
    element = "last-{0.side.team}"
    filled_in = ("plays",)

    side: Side
    plays: tuple[LastPlay, ...]


@dataclass(frozen=True, slots=True)
class Stock(Region):
    template = "board/stock.html"
    element = "stock"

    count: int
    shown: Card | None
    four_colour: bool


_played = lru_cache(maxsize=None)(PlayedCard)
_slot = lru_cache(maxsize=None)(Slot)
_pile = lru_cache(maxsize=4096)(Pile)


@lru_cache(maxsize=64)
def _last_trick(side: Side, trick: Trick, names: tuple[str, ...], four_colour: bool) -> LastTrick:
    plays = [
        LastPlay(names[seat], card, seat == trick.winner, four_colour) for seat, card in trick.plays
    ]
    return LastTrick(side, tuple(plays))


def taken(scene: Scene) -> Iterator[Region]:
    if scene.view.trump is None:
        return
    view, four_colour = scene.view, scene.preferences.four_colour
    sides = view.rules.sides
    last = {trick.winner % sides: trick for trick in view.tricks}
    names = tuple([sitter.name for sitter in scene.sitters])
    for number, count in enumerate(view.taken):
        side = scene.side(number)
        yield _pile(side, count)
        if number in last:
            yield _last_trick(side, last[number], names, four_colour)
    if view.trump_card and view.stock:
        untouched = view.stock == len(DECK) // 2
        yield Stock(view.stock, view.trump_card if untouched else None, four_colour)


def on_the_cloth(scene: Scene) -> Iterator[Region]:
    """The regions of the trick on the cloth. A finished one stays until the next is led."""
    if scene.view.trump is None:
        return
    view, places = scene.view, scene.places
    plays, taken_by = view.trick, ""
    if not plays and view.tricks:
        plays, taken_by = view.tricks[-1].plays, scene.team(view.tricks[-1].winner)
    best = winning(plays, view.trump).seat if plays else None
    for seat, card in plays:
        yield _played(places[seat], card, scene.preferences.four_colour, seat == best, taken_by)
    if view.phase is Phase.PLAY and not taken_by:
        yield _slot(places[view.awaited[0]], plays[0].card[1] if plays else None)
