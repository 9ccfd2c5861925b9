"""One entry of a match's log, as it is held in memory and as it crosses the channel layer."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from games.engine import Action, Cards, Verb


class Event(StrEnum):
    """What the log holds besides the engine's actions."""

    STAND_IN = "stand_in"  # argument: how many rounds were played when the absence began
    TAKE_BACK = "take_back"
    LEAVE = "leave"
    HAND_OVER = "hand_over"  # a bot's seat goes to a person
    PAUSE = "pause"  # argument: a `Pause`
    RESUME = "resume"
    DOWNTIME = "downtime"  # argument: seconds for which the site was down
    UNRATE = "unrate"  # argument: why, or nothing when the match is rated after all
    PACE = "pace"  # argument: a `Pace`
    QUEUE = "queue"  # argument: "yes" while somebody waits for a seat at a lone player's table
    END = "end"  # argument: an `Ending`


class Pause(StrEnum):
    EMPTY = "empty"  # nobody is at the table
    AGREED = "agreed"


class Pace(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    QUICK = "quick"


class Ending(StrEnum):
    PLAYED = "played"
    AGREED = "agreed"
    ABANDONED = "abandoned"
    ABORTED = "aborted"
    TIMED = "timed"  # at a time limit
    FORFEITED = "forfeited"


class By(StrEnum):
    PERSON = "person"
    BOT = "bot"
    TIMEOUT = "timeout"  # a bot, for a person whose clock ran out
    STAND_IN = "stand_in"  # a bot, for a person who is absent
    HOUSE = "house"


VERBS: dict[str, Verb | Event] = {verb.value: verb for kind in (Verb, Event) for verb in kind}
COLUMNS = ("number", "seat", "verb", "argument", "deck", "by", "at", "due_at")


@dataclass(frozen=True)
class Step:
    number: int
    seat: int | None
    verb: Verb | Event
    argument: str
    deck: Cards
    by: By
    at: datetime
    due_at: datetime | None = None  # when the next thing happens unprompted

    @property
    def action(self) -> Action | None:
        if isinstance(self.verb, Event):
            return None
        return Action(self.seat, self.verb, self.argument, self.deck)

    def row(self) -> list[Any]:
        """The step as the log stores it, in the order of `COLUMNS`."""
        words = [str(self.verb), self.argument, " ".join(self.deck), str(self.by)]
        return [self.number, self.seat, *words, self.at, self.due_at]

    def packed(self) -> list[Any]:
        *fields, at, due_at = self.row()
        return [*fields, at.isoformat(), due_at and due_at.isoformat()]

    @classmethod
    def unpacked(cls, packed: list[Any]) -> "Step":
        *fields, at, due_at = packed
        times = [when and datetime.fromisoformat(when) for when in (at, due_at)]
        return cls.from_row(*fields, *times)

    @classmethod
    def from_row(cls, *row: Any) -> "Step":
        number, seat, verb, argument, deck, by, at, due_at = row
        return cls(number, seat, VERBS[verb], argument, tuple(deck.split()), By(by), at, due_at)
