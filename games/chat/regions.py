"""A chat's regions: its messages and notices in one timeline, and what the viewer may say."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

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
    seat: int | None
    place: str
    team: str

    @property
    def wording(self) -> str:
        if self.nudge:
            return gettext(NUDGE)
        return str(Phrase(self.phrase).label) if self.phrase else self.text


@dataclass(frozen=True, slots=True)
class ChatNotice(Region):
    template = "chat/note.html"
    element = "noted-{0.happening.id}"

    happening: NoticeState


class Speaker(NamedTuple):
    """Somebody who has spoken, as one viewer sees them."""

    mine: bool
    seat: int | None = None
    place: str = ""
    team: str = ""


@dataclass(frozen=True, slots=True)
class ChatLog(Region):
    """The chat's timeline. Each socket keeps one, so it holds only the messages that all share."""

    template = "chat/log.html"
    element = "chat-log"
    fleeting = True

    messages: tuple[MessageState, ...] = ()
    notices: tuple[NoticeState, ...] = ()
    speakers: tuple[tuple[int, Speaker], ...] = ()  # by player, without the muted

    @property
    def entries(self) -> Iterator[Region]:
        speakers = dict(self.speakers)
        timeline: list[NoticeState | MessageState] = [*self.notices, *self.messages]
        for each in sorted(timeline, key=attrgetter("at")):
            if isinstance(each, NoticeState):
                yield ChatNotice(each)
            elif speaker := speakers.get(each.player_id):
                filled = str(each.id), str(each.player_id), each.name, initial(each.name), each.text
                yield ChatLine(*filled, each.phrase, each.staff, each.nudge, *speaker)

    @property
    def latest(self) -> int:
        """Counts muted players too, so that unmuting makes nothing old look new."""
        return self.messages[-1].id if self.messages else 0

    @property
    def muted(self) -> list[tuple[int, str]]:
        heard = dict(self.speakers)
        return sorted({(m.player_id, m.name) for m in self.messages if m.player_id not in heard})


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
    speaker: Callable[[int], Speaker],
    notices: tuple[NoticeState, ...] = (),
) -> ChatLog:
    heard = sorted({said.player_id for said in chat.messages} - viewer.ignored)
    return ChatLog(chat.messages, notices, tuple((each, speaker(each)) for each in heard))


def of_conversation(chat: ChatState, viewer: Viewer) -> list[Region]:
    def speaker(player_id: int) -> Speaker:
        return Speaker(mine=True, team="us") if player_id == viewer.id else Speaker(mine=False)

    return [log(chat, viewer, speaker), standing(chat, viewer, seated=True)]
