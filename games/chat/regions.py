"""A chat's regions: its messages and notices in one timeline, and what the viewer may say."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext

from accounts.templatetags.shell import initial
from accounts.viewer import ActiveSanction, Viewer
from games.chat.phrases import NUDGE, Phrase
from games.chat.state import ChatState, MessageState
from games.chat.voice import ChatRight, refusal_of, voice_of
from games.live.regions import Region
from games.tables.state import NoticeState


@dataclass(frozen=True, slots=True)
class ChatLine(Region):
    template = "chat/line.html"
    element = "said-{0.number}"
    fleeting = True
    filled_in = ("number", "player", "name", "initial", "text")

    number: str
    player: str
    name: str
    initial: str
    text: str
    phrase: str
    staff: bool
    nudge: bool
    mine: bool
    seat: int | None = None
    place: str = ""
    team: str = ""

    @property
    def wording(self) -> str:
        if self.nudge:
            return gettext(NUDGE)
        return str(Phrase(self.phrase).label) if self.phrase else self.text


def line_of(
    said: MessageState, mine: bool, seat: int | None = None, place: str = "", team: str = ""
) -> ChatLine:
    filled = str(said.id), str(said.player_id), said.name, initial(said.name), said.text
    return ChatLine(*filled, said.phrase, said.staff, said.nudge, mine, seat, place, team)


@dataclass(frozen=True, slots=True)
class ChatNotice(Region):
    template = "chat/note.html"
    element = "noted-{0.happening.id}"

    happening: NoticeState


@dataclass(frozen=True, slots=True)
class ChatLog(Region):
    """The chat's timeline."""

    template = "chat/log.html"
    element = "chat-log"
    fleeting = True

    entries: tuple[ChatLine | ChatNotice, ...] = ()
    latest: int = 0  # counts muted players too, so that unmuting makes nothing old look new
    muted: tuple[tuple[int, str], ...] = ()  # ids and names


@dataclass(frozen=True, slots=True)
class ChatRestriction(Region):
    template = "chat/standing.html"
    element = "chat-standing"

    voice: ChatRight
    mute: ActiveSanction | None

    @property
    def explanation(self) -> str:
        return "" if self.voice is ChatRight.FULL else str(refusal_of(self.voice, self.mute))


def standing(chat: ChatState, viewer: Viewer, *, seated: bool) -> ChatRestriction:
    voice = voice_of(viewer, seated=seated, restricts_new_names=chat.restricts_new_names)
    return ChatRestriction(voice, viewer.mute if voice is ChatRight.MUTED else None)


def log(
    chat: ChatState,
    viewer: Viewer,
    line: Callable[[MessageState], ChatLine],
    notices: Iterable[NoticeState] = (),
) -> ChatLog:
    messages, ignored = chat.messages, viewer.ignored
    timeline: list[tuple[datetime, ChatLine | ChatNotice]] = [
        *((each.at, ChatNotice(each)) for each in notices),
        *((each.at, line(each)) for each in messages if each.player_id not in ignored),
    ]
    timeline.sort(key=lambda timed: timed[0])
    muted = {each.player_id: each.name for each in messages if each.player_id in ignored}
    return ChatLog(
        entries=tuple(entry for _at, entry in timeline),
        latest=messages[-1].id if messages else 0,
        muted=tuple(sorted(muted.items())),
    )


def of_conversation(chat: ChatState, viewer: Viewer) -> list[Region]:
    def line(said: MessageState) -> ChatLine:
        mine = said.player_id == viewer.id
        return line_of(said, mine, team="us" if mine else "")

    return [log(chat, viewer, line), standing(chat, viewer, seated=True)]
