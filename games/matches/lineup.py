"""Who plays a match, what they are called, and whether it counts for ratings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from accounts.names import fold
from games.bots import Level
from games.engine import Rules

FREE_ROUNDS = 2
"""A shorter match is unrated, and leaving within them is no loss."""

# Four names for each seat: three other players cannot hold them all.
_BOT_NAMES = (
    ("Kurumba", "Thambili", "Kitul", "Pittu"),
    ("Kokis", "Aluwa", "Dodol", "Aasmi"),
    ("Kottu", "Appa", "Roti", "Sambol"),
    ("Vadai", "Murukku", "Laddu", "Thosai"),
)


class Unrated(models.TextChoices):
    PRACTICE = "practice", _("Matches against the computer are not rated.")
    BOT_SIDE = "bot_side", _("Not rated: a side has only bots.")
    NOBODY_RANKED = "nobody_ranked", _("Not rated: every player has a generic name.")
    LATE_SEAT = "late_seat", _("Not rated: a player joined after the start.")
    RESUMED_SHORT = "resumed_short", _("Not rated: the match was resumed with a player away.")
    TOO_SHORT = "too_short", _("Not rated: fewer than two rounds were played.")
    HELD = "held", _("Not rated: a player left while it was on hold.")
    ABORTED = "aborted", _("Not rated: the match was called off.")


@dataclass(frozen=True)
class Occupant:
    """A person, a bot, or (with neither id nor level) a person who has deleted their account."""

    name: str  # empty for a deleted account: pages say "Anonymous" in their own language
    player_id: int | None = None
    level: Level | None = None
    ranked: bool = False


class Place(Protocol):
    """A table's seat, or a match's."""

    @property
    def number(self) -> int: ...
    @property
    def player(self) -> Player | None: ...
    @property
    def level(self) -> str: ...


def occupants(places: Iterable[Place]) -> dict[int, Occupant]:
    """The occupants by seat number. A bot never has the name of a player at its table."""
    places = list(places)
    taken = {fold(place.player.name) for place in places if place.player}
    return {place.number: _occupant(place, taken) for place in places}


def _occupant(place: Place, taken: set[str]) -> Occupant:
    if place.player:
        return Occupant(place.player.name, place.player.pk, ranked=place.player.ranked)
    if not place.level:
        return Occupant("")
    name = next(name for name in _BOT_NAMES[place.number] if fold(name) not in taken)
    return Occupant(name, level=Level(place.level))


def nicknamed(occupant: Occupant, nicknames: Mapping[int, str]) -> Occupant:
    return replace(occupant, name=nicknames.get(occupant.player_id or 0, occupant.name))


def why_unrated(rules: Rules, lineup: Sequence[Occupant | None], practice: bool) -> Unrated | None:
    """Why a match would start unrated, if it would. An empty seat counts as a bot."""
    people = {seat: each for seat, each in enumerate(lineup) if each and not each.level}
    if practice:
        return Unrated.PRACTICE
    if len({rules.side(seat) for seat in people}) < rules.sides:
        return Unrated.BOT_SIDE
    return None if any(each.ranked for each in people.values()) else Unrated.NOBODY_RANKED
