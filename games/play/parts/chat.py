"""The chat: messages and the table's notices in one timeline, and what the viewer may say."""

from dataclasses import dataclass
from datetime import datetime

from accounts.viewer import Restraint
from games.board.scene import places, team
from games.chat.phrases import Phrase
from games.chat.state import Said
from games.chat.voice import Voice, refusal_of, voice_of
from games.live.regions import Region
from games.play.page import TablePage
from games.tables.state import NoticeState


@dataclass(frozen=True, slots=True)
class ChatLine(Region):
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
class ChatNotice(Region):
    template = "chat/note.html"

    happening: NoticeState

    @property
    def id(self) -> str:
        return f"noted-{self.happening.id}"


@dataclass(frozen=True, slots=True)
class ChatLog(Region):
    """Its entries are drawn one by one, so that a new message costs one line's rendering."""

    template = "chat/log.html"
    element = "chat-log"
    fleeting = True

    entries: tuple[ChatLine | ChatNotice, ...] = ()
    latest: int = 0  # counts muted players too, so that unmuting makes nothing old look new
    muted: tuple[tuple[int, str], ...] = ()  # ids and names


@dataclass(frozen=True, slots=True)
class ChatStanding(Region):
    template = "chat/standing.html"
    element = "chat-standing"

    voice: Voice
    mute: Restraint | None

    @property
    def explanation(self) -> str:
        return "" if self.voice is Voice.FULL else str(refusal_of(self.voice, self.mute))


def regions(page: TablePage) -> list[Region]:
    voice = voice_of(
        page.viewer,
        seated=page.seat is not None,
        restricts_new_names=page.snapshot.chat.restricts_new_names,
    )
    mute = page.viewer.mute if voice is Voice.MUTED else None
    return [_log(page) if page.may_watch else ChatLog(), ChatStanding(voice, mute)]


def _log(page: TablePage) -> ChatLog:
    messages, ignored = page.snapshot.chat.messages, page.viewer.ignored
    timeline: list[tuple[datetime, ChatLine | ChatNotice]] = [
        *((each.at, ChatNotice(each)) for each in page.table.notices),
        *((each.at, _line(page, each)) for each in messages if each.player_id not in ignored),
    ]
    timeline.sort(key=lambda timed: timed[0])
    muted = {each.player_id: each.name for each in messages if each.player_id in ignored}
    return ChatLog(
        entries=tuple(entry for _at, entry in timeline),
        latest=messages[-1].id if messages else 0,
        muted=tuple(sorted(muted.items())),
    )


def _line(page: TablePage, said: Said) -> ChatLine:
    rules, bottom = page.table.rules, page.seat or 0
    seat, mine = page.table.seat_of(said.player_id), said.player_id == page.viewer.id
    if seat is None:
        return ChatLine(said, mine)
    place = places(rules.players, bottom)[seat]
    return ChatLine(said, mine, seat, place, team(rules.sides, bottom, seat))
