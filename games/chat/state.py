"""A chat as it stands, read once for everybody who is looking."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from accounts.models import SiteSettings
from games.chat.models import Message
from games.matches.terms import Terms
from games.tables.state import TableState

RECENT_MESSAGES = 50


@dataclass(frozen=True, slots=True)
class MessageState:
    id: int
    player_id: int
    name: str
    text: str
    phrase: str
    at: datetime
    staff: bool = False
    nudge: bool = False


@dataclass(frozen=True, slots=True)
class ChatState:
    messages: tuple[MessageState, ...]  # oldest first, without the hidden
    restricts_new_names: bool


def read(table: TableState) -> ChatState:
    recent = _recent(Message.objects.filter(table_id=table.id), table.nicknames)
    return ChatState(recent, restricts_new_names(table.terms))


def read_conversation(conversation_id: int, nicknames: Mapping[int, str]) -> ChatState:
    recent = _recent(Message.objects.filter(conversation_id=conversation_id), nicknames)
    return ChatState(recent, restricts_new_names=False)


def _recent(messages: QuerySet[Message], nicknames: Mapping[int, str]) -> tuple[MessageState, ...]:
    columns = ("player__name", "text", "phrase", "at", "player__is_staff", "nudge")
    rows = messages.filter(hidden=False).order_by("-pk").values_list("pk", "player_id", *columns)
    return tuple(
        MessageState(pk, player_id, nicknames.get(player_id, name), *rest)
        for pk, player_id, name, *rest in reversed(rows[:RECENT_MESSAGES])
    )


def restricts_new_names(terms: Terms) -> bool:
    return terms.public and SiteSettings.current().restrict_new_names
