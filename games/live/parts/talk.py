"""The chat: messages and the table's notices in one timeline, and what the viewer may say."""

from dataclasses import dataclass
from datetime import datetime

from accounts.viewer import Restraint
from games.board.regions import Region
from games.board.scene import places, team
from games.chat.phrases import Phrase
from games.chat.state import Said
from games.chat.voice import Voice, refusal_of, voice_of
from games.live.outlook import Outlook
from games.tables.state import Happening


@dataclass(frozen=True, slots=True)
class Line(Region):
    template = "chat/line.html"

    said: Said
    mine: bool
    seat: int | None = None
    place: str = ""
    team: str = ""

    @property
    def id(self) -> str:
        return f"said-{self.said.id}"

    @property
    def wording(self) -> str:
        return str(Phrase(self.said.phrase).label) if self.said.phrase else self.said.text


@dataclass(frozen=True, slots=True)
class Note(Region):
    template = "chat/note.html"

    happening: Happening

    @property
    def id(self) -> str:
        return f"noted-{self.happening.id}"


@dataclass(frozen=True, slots=True)
class Log(Region):
    """Its entries are drawn one by one, so that a new message costs one line's rendering."""

    template = "chat/log.html"
    element = "chat-log"
    fleeting = True

    entries: tuple[Line | Note, ...] = ()
    latest: int = 0  # counts muted players too, so that unmuting makes nothing old look new
    muted: tuple[tuple[int, str], ...] = ()  # ids and names


@dataclass(frozen=True, slots=True)
class Standing(Region):
    template = "chat/standing.html"
    element = "chat-standing"

    voice: Voice
    mute: Restraint | None

    @property
    def explanation(self) -> str:
        return "" if self.voice is Voice.FULL else str(refusal_of(self.voice, self.mute))


def regions(outlook: Outlook) -> list[Region]:
    voice = voice_of(
        outlook.viewer,
        seated=outlook.seat is not None,
        restricts_new_names=outlook.snapshot.chat.restricts_new_names,
    )
    mute = outlook.viewer.mute if voice is Voice.MUTED else None
    return [_log(outlook) if outlook.may_watch else Log(), Standing(voice, mute)]


def _log(outlook: Outlook) -> Log:
    messages, ignored = outlook.snapshot.chat.messages, outlook.viewer.ignored
    timeline: list[tuple[datetime, Line | Note]] = [
        *((each.at, Note(each)) for each in outlook.table.notices),
        *((each.at, _line(outlook, each)) for each in messages if each.player_id not in ignored),
    ]
    timeline.sort(key=lambda timed: timed[0])
    muted = {each.player_id: each.name for each in messages if each.player_id in ignored}
    return Log(
        entries=tuple(entry for _at, entry in timeline),
        latest=messages[-1].id if messages else 0,
        muted=tuple(sorted(muted.items())),
    )


def _line(outlook: Outlook, said: Said) -> Line:
    rules, bottom = outlook.table.rules, outlook.seat or 0
    seat, mine = outlook.table.seat_of(said.player_id), said.player_id == outlook.viewer.id
    if seat is None:
        return Line(said, mine)
    place = places(rules.players, bottom)[seat]
    return Line(said, mine, seat, place, team(rules.sides, bottom, seat))
