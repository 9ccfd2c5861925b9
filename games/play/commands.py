"""The commands of a table's socket, other than moves: each parses, and calls a service."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import TypeVar

from games.bots import Level
from games.chat import services as chat
from games.live.messages import UNREADABLE, SocketCommand
from games.matches.refusal import Refused
from games.matches.steps import Pace
from games.tables.models import Motion
from games.tables.services import hastening, hosting, practice, seating, votes

Choice = TypeVar("Choice", bound=Enum)

_MOST_DIGITS = 15


@dataclass(frozen=True)
class CommandCall:
    table: int
    player: int
    command: SocketCommand

    def word(self, place: int) -> str:
        words = self.command.argument.split()
        if place >= len(words):
            raise Refused(UNREADABLE)
        return words[place]

    def number(self, place: int = 0) -> int:
        word = self.word(place)
        if not (word.isascii() and word.isdigit() and len(word) <= _MOST_DIGITS):
            raise Refused(UNREADABLE)
        return int(word)

    def switch(self) -> bool:
        if self.command.argument not in ("0", "1"):
            raise Refused(UNREADABLE)
        return self.command.argument == "1"

    def choice(self, kind: type[Choice], place: int = 0) -> Choice:
        try:
            return kind(self.word(place))
        except ValueError as error:
            raise Refused(UNREADABLE) from error


def _sit(call: CommandCall) -> None:
    seating.sit(call.table, call.player, call.number() if call.command.argument else None)


def _propose(call: CommandCall) -> None:
    motion = call.choice(Motion)
    about = call.number(1) if motion is Motion.STAND_IN else None
    votes.propose(call.table, call.player, motion, about)


COMMANDS: dict[str, Callable[[CommandCall], object]] = {
    "sit": _sit,
    "wait": lambda c: seating.wait_for_seat(c.table, c.player),
    "leave": lambda c: seating.leave(c.table, c.player),
    "take_back": lambda c: seating.take_back(c.table, c.player),
    "rematch": lambda c: seating.want_rematch(c.table, c.player),
    "start": lambda c: hosting.start(c.table, c.player),
    "keep_waiting": lambda c: seating.keep_waiting(c.table, c.player),
    "late_seats": lambda c: hosting.allow_late_seats(c.table, c.player, c.switch()),
    "swap": lambda c: hosting.swap(c.table, c.player, c.number(0), c.number(1)),
    "bot": lambda c: hosting.seat_bot(c.table, c.player, c.number(), c.choice(Level, 1)),
    "unbot": lambda c: hosting.remove_bot(c.table, c.player, c.number()),
    "remove": lambda c: hosting.remove_player(c.table, c.player, c.number()),
    "hand_over": lambda c: hosting.hand_over(c.table, c.player, c.number(0), c.number(1)),
    "propose": _propose,
    "agree": lambda c: votes.answer(c.table, c.player, c.number(), agree=True),
    "refuse": lambda c: votes.answer(c.table, c.player, c.number(), agree=False),
    "restart": lambda c: practice.restart(c.table, c.player),
    "new_match": lambda c: practice.new_match(c.table, c.player),
    "pace": lambda c: hastening.set_pace(c.table, c.player, c.choice(Pace)),
    "tap": lambda c: hastening.tap_score(c.table, c.player, c.command.prompt),
    "say": lambda c: chat.say(c.table, c.player, c.command.text),
    "nudge": lambda c: chat.nudge(c.table, c.player, c.command.prompt),
    "phrase": lambda c: chat.say_phrase(c.table, c.player, c.command.argument),
}
