"""A study as it is stored: an ending with all its replies worked out, so nothing is searched."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from games.engine import Card, Cards
from games.studies.ending import PLAYER, Endgame

VERSION = 1


class Idea(StrEnum):
    DRAWING_TRUMPS = "drawing_trumps"
    RUFFING = "ruffing"
    UNBLOCKING = "unblocking"
    DISCARDING = "discarding"
    GIVING_UP_THE_LEAD = "giving_up_the_lead"


class Origin(NamedTuple):
    """The deal, under the `simple` rules, and the cards played in it before the ending."""

    dealer: int
    deck: Cards
    played: Cards


class Branch(NamedTuple):
    """What follows one card of the player's."""

    tricks: int  # that the player's side can still take, the trick in progress included
    replies: Cards  # the other three seats' cards, up to the player's next turn
    turn: int | None  # that turn's place in `Study.turns`; None after the last trick


@dataclass(frozen=True, eq=False)
class Study:
    ending: Endgame
    target: int
    idea: Idea
    choices: int
    depth: int
    origin: Origin
    turns: tuple[dict[Card, Branch], ...]  # every turn that the player can reach, the first first

    @property
    def hand(self) -> Cards:
        return self.ending.hands[PLAYER]

    def to_json(self) -> dict[str, Any]:
        return {
            "version": VERSION,
            "hands": [" ".join(hand) for hand in self.ending.hands],
            "trump": self.ending.trump,
            "target": self.target,
            "idea": self.idea.value,
            "choices": self.choices,
            "depth": self.depth,
            "dealer": self.origin.dealer,
            "deck": " ".join(self.origin.deck),
            "played": " ".join(self.origin.played),
            "turns": [
                {card: [to.tricks, " ".join(to.replies), to.turn] for card, to in turn.items()}
                for turn in self.turns
            ],
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Study":
        if stored["version"] != VERSION:
            raise ValueError(f"A study of version {stored['version']} cannot be read.")
        return cls(
            Endgame(tuple(map(_cards, stored["hands"])), stored["trump"]),
            stored["target"],
            Idea(stored["idea"]),
            stored["choices"],
            stored["depth"],
            Origin(stored["dealer"], _cards(stored["deck"]), _cards(stored["played"])),
            tuple(
                {card: Branch(to[0], _cards(to[1]), to[2]) for card, to in turn.items()}
                for turn in stored["turns"]
            ),
        )


def _cards(text: str) -> Cards:
    return tuple(text.split())
