"""A chat's regions: its messages and notices in one timeline, and what the viewer may say."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime

from django.utils.translation import gettext

from accounts.viewer import ActiveSanction, Viewer
from games.chat.phrases import NUDGE, Phrase
from games.chat.state import ChatState, MessageState
from games.chat.voice import ChatRight, refusal_of, voice_of
from games.live.regions import Region
from games.tables.state import NoticeState


@dataclass(frozen=True, slots=True)
class ChatLine(Region):
    template = "chat/line.html"
    element = "said-{0.said.id}"

    said: MessageState
    mine: bool
    seat: int | None = None
    place: str = ""
    team: str = ""

    @property
    def wording(self) -> str:
        if self.said.nudge:
            return gettext(NUDGE)
        return str(Phrase(self.said.phrase).label) if self.said.phrase else self.said.text


@dataclass(frozen=True, slots=True)
class ChatNotice(Region):
    template = "chat/note.html"
    element = "noted-{0.happening.id}"

    happening: NoticeState


@dataclass(frozen=True, slots=True)
class ChatLog(Region):
    """The chat's timeline. Each line is drawn alone, so a new message costs one rendering."""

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
        return ChatLine(said, mine, team="us" if mine else "")

    return [log(chat, viewer, line), standing(chat, viewer, seated=True)]
