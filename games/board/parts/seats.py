"""Who sits at each place, and the cards that they hold."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from accounts.templatetags.shell import initial
from games.board.parts.hand import HandCard, held
from games.board.scene import Scene, Sitter
from games.engine import Phase
from games.live.regions import Region


@dataclass(frozen=True, slots=True)
class SeatPlate(Region):
    template = "board/seat.html"
    element = "seat-{0.place}"
    filled_in = ("name", "initial", "player")

    place: str
    team: str
    name: str
    initial: str  # none for a bot or a stand-in
    player: str
    absence: str  # "left", "stand-in", "away" or nothing
    away: bool
    relation: str  # "self", "partner" or nothing
    role: str


@dataclass(frozen=True, slots=True)
class CardBacks(Region):
    template = "board/backs.html"
    element = "held-{0.place}"

    place: str
    count: int
    barred: bool

    @property
    def cards(self) -> range:
        return range(self.count)


@dataclass(frozen=True, slots=True)
class OpenHand(Region):
    template = "board/open_hand.html"
    element = "held-{0.place}"
    fleeting = True

    place: str
    name: str
    cards: tuple[HandCard, ...]


# Looking a value up is cheaper than building it, and comparing it with itself is free.
_backs = lru_cache(maxsize=None)(CardBacks)


def regions(scene: Scene) -> Iterator[Region]:
    view, roles = scene.view, _roles(scene)
    relations = {}
    if view.seat is not None:
        relations = {view.rules.partner(view.seat): "partner", view.seat: "self"}
    for seat, place in enumerate(scene.places):
        yield _plate(
            place,
            scene.team(seat),
            scene.sitters[seat],
            relations.get(seat, ""),
            roles.get(seat, ""),
        )


@lru_cache(maxsize=4096)
def _plate(place: str, team: str, sitter: Sitter, relation: str, role: str) -> SeatPlate:
    letter = "" if sitter.bot or sitter.stand_in else initial(sitter.name)
    absence = "left" if sitter.left else "stand-in" if sitter.stand_in else "away" * sitter.away
    player, away = str(sitter.player or ""), sitter.away or sitter.left
    return SeatPlate(place, team, sitter.name, letter, player, absence, away, relation, role)


def holdings(scene: Scene) -> Iterable[Region]:
    if not scene.open_hands:
        return _face_down(scene.places, scene.view.counts, scene.view.barred)
    return [
        OpenHand(place, scene.name(seat), held(scene, scene.open_hands[seat]))
        for seat, place in enumerate(scene.places)
        if place != "south"
    ]


@lru_cache(maxsize=4096)
def _face_down(
    places: tuple[str, ...], counts: tuple[int, ...], barred: int | None
) -> tuple[Region, ...]:
    return tuple(
        _backs(place, counts[seat], seat == barred)
        for seat, place in enumerate(places)
        if place != "south" and counts[seat]
    )


def _roles(scene: Scene) -> dict[int | None, str]:
    """Each seat's one badge. A later role replaces an earlier one."""
    view = scene.view
    if not scene.keeps_score:
        return {}
    roles: dict[int | None, str] = {view.dealer: "dealer"}
    if view.rules.players > 2:
        roles[view.caller] = "caller"
    if view.phase in (Phase.SHUFFLE, Phase.CUT) and view.rules.shuffle == "by_hand":
        roles[view.cutter] = "cutter"
    if view.barred not in (None, view.seat) and not scene.open_hands:
        roles[view.barred] = "barred"
    if view.lone is not None:
        roles |= {view.lone: "lone", view.sitting_out: "out"}
    if view.announced_by is not None:
        roles[view.announced_by] = "kapothi"
    return roles
