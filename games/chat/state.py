"""A table's chat as it stood at one revision, read once for everybody who is looking."""

from dataclasses import dataclass
from datetime import datetime

from accounts.models import SiteSettings
from games.chat.models import Message
from games.matches.terms import Terms
from games.tables.state import TableState

RECENT_MESSAGES = 50


@dataclass(frozen=True, slots=True)
class Said:
    id: int
    player_id: int
    name: str
    text: str
    phrase: str
    at: datetime
    staff: bool = False


@dataclass(frozen=True, slots=True)
class ChatState:
    messages: tuple[Said, ...]  # oldest first, without the hidden
    restricts_new_names: bool


def read(table: TableState) -> ChatState:
    shown = Message.objects.filter(table_id=table.id, hidden=False).order_by("-pk")
    rows = shown.values_list(
        "pk", "player_id", "player__name", "text", "phrase", "at", "player__is_staff"
    )
    return ChatState(
        messages=tuple(Said(*row) for row in reversed(rows[:RECENT_MESSAGES])),
        restricts_new_names=restricts_new_names(table.terms),
    )


def restricts_new_names(terms: Terms) -> bool:
    return terms.public and SiteSettings.current().restrict_new_names
