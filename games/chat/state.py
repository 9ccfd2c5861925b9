"""A chat as it stands, read once for everybody who is looking."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import QuerySet

from accounts.models import SiteSettings
from games.chat.models import Message
from games.matches.terms import Terms
from games.prepared import prepared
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
    return ChatState(
        _states(_at_table(table.id), table.nicknames), restricts_new_names(table.terms)
    )


def read_conversation(conversation_id: int, nicknames: Mapping[int, str]) -> ChatState:
    recent = list(_recent(conversation_id=conversation_id))
    return ChatState(_states(recent, nicknames), restricts_new_names=False)


def _recent(**place: int) -> QuerySet[Message, Any]:
    columns = ("player__name", "text", "phrase", "at", "player__is_staff", "nudge")
    recent = Message.objects.filter(hidden=False, **place).order_by("-pk")[:RECENT_MESSAGES]
    return recent.values_list("pk", "player_id", *columns)


@prepared
def _at_table(table_id: int) -> QuerySet[Message, Any]:
    return _recent(table_id=table_id)


def _states(rows: list[Any], nicknames: Mapping[int, str]) -> tuple[MessageState, ...]:
    return tuple(
        MessageState(pk, player_id, nicknames.get(player_id, name), *rest)
        for pk, player_id, name, *rest in reversed(rows)
    )


def restricts_new_names(terms: Terms) -> bool:
    return terms.public and SiteSettings.current().restrict_new_names
