"""A table's rules are data: a preset plus overrides."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from games.engine.cards import DECK, THREE_PLAYER_DECK, Cards

RULES_VERSION = 1
"""Stored with every match. Raise it if the same options would ever play differently."""


class BadRules(ValueError):
    pass


@dataclass(frozen=True, slots=True)
class Rules:
    """Every option, resolved. The defaults are the `standard` preset."""

    preset: str = "standard"
    players: int = 4
    ties: Literal["stack", "cancel", "single"] = "stack"
    kapothi: Literal["after_six", "after_four", "automatic"] = "after_six"
    short_trump_redeal: bool = True
    number_card_redeal: bool = False
    partner_close: bool = False
    honour: bool = False
    shuffle: Literal["by_hand", "automatic"] = "by_hand"
    target: int = 10
    blind_trump: bool = False
    half_court: bool = False
    stop_when_decided: bool = False
    boards: int = 0  # a set of this many deals, each from 0–0, in place of a race to `target`

    @classmethod
    def parse(cls, chosen: Mapping[str, Any]) -> "Rules":
        """Resolve a preset and its overrides, or raise `BadRules` naming the fault."""
        for option, value in chosen.items():
            _check(option, value)
        rules = replace(PRESETS[chosen.get("preset", "standard")], **chosen)
        if rules.players == 4:
            return rules
        # Of the options only `shuffle` applies to the small games.
        return replace(
            PRESETS["simple"], preset=rules.preset, players=rules.players, shuffle=rules.shuffle
        )

    def spelled_out(self) -> dict[str, Any]:
        """Every option, but the later ones only when on: the first release refuses them."""
        return {name: value for name, value in asdict(self).items() if value or name not in _LATER}

    @property
    def seats(self) -> range:
        return range(self.players)

    @property
    def sides(self) -> int:
        return 2 if self.players == 4 else self.players

    @property
    def deck(self) -> Cards:
        return THREE_PLAYER_DECK if self.players == 3 else DECK

    @property
    def tricks(self) -> int:
        """How many tricks make a deal."""
        return len(self.deck) // self.players

    @property
    def goal(self) -> int:
        """The score that wins: tokens for four, tricks for three, rounds for two."""
        return {4: self.target, 3: 25, 2: 3}[self.players]

    def side(self, seat: int) -> int:
        return seat % self.sides

    def partner(self, seat: int) -> int | None:
        return (seat + 2) % 4 if self.players == 4 else None

    def caller(self, dealer: int) -> int:
        return (dealer + 1) % self.players

    def cutter(self, dealer: int) -> int:
        return (dealer - 1) % self.players


PRESETS: dict[str, Rules] = {
    "standard": Rules(),
    "traditional": Rules(
        preset="traditional",
        ties="cancel",
        kapothi="automatic",
        short_trump_redeal=False,
        number_card_redeal=True,
    ),
    "simple": Rules(
        preset="simple", kapothi="automatic", short_trump_redeal=False, shuffle="automatic"
    ),
}

OPTIONS: dict[str, tuple[Any, ...]] = {
    "ties": ("stack", "cancel", "single"),
    "kapothi": ("after_six", "after_four", "automatic"),
    "short_trump_redeal": (True, False),
    "number_card_redeal": (True, False),
    "partner_close": (True, False),
    "honour": (True, False),
    "blind_trump": (True, False),
    "half_court": (True, False),
    "stop_when_decided": (True, False),
    "shuffle": ("by_hand", "automatic"),
    "target": tuple(range(1, 21)),
}
"""Each house rule, with the values that it may take."""

_LATER = ("blind_trump", "half_court", "stop_when_decided", "boards")
_CHOICES = {
    "preset": tuple(PRESETS),
    "players": (2, 3, 4),
    **OPTIONS,
    "boards": tuple(range(1, 101)),  # not a host's to choose
}


def _check(option: str, value: Any) -> None:
    if option not in _CHOICES:
        raise BadRules(f"Unknown option {option!r:.40}. The options are {', '.join(_CHOICES)}.")
    choices = _CHOICES[option]
    # Python holds True equal to 1, and 10.0 to 10.
    if type(value) is not type(choices[0]) or value not in choices:
        allowed = ", ".join(str(choice).lower() for choice in choices)
        if option in ("target", "boards"):
            allowed = f"a whole number from {choices[0]} to {choices[-1]}"
        raise BadRules(f"The option {option!r} cannot be {value!r:.40}. It takes {allowed}.")
