"""What the site does to chat: for a moderator, for an account, or with time."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts import services as accounts
from games import broadcast
from games.chat.models import Message, Report, conversation_group
from games.tables.models import Table
from games.tables.services.locking import redraw

CHAT_KEPT = timedelta(days=30)
SETTLED_REPORTS_KEPT = timedelta(days=365)


def hide(messages: QuerySet[Message]) -> int:
    """Take messages off their tables. Moderators still see them. Returns how many changed."""
    return _set_hidden(messages, hidden=True)


def show(messages: QuerySet[Message]) -> int:
    return _set_hidden(messages, hidden=False)


@transaction.atomic
def restrict_new_names(restricted: bool) -> None:
    accounts.restrict_new_names(restricted)
    _redraw(Table.objects.filter(listed=True, host__isnull=False).values_list("pk", flat=True))


def clear_old_chat() -> int:
    """Delete old messages, and reports settled long ago. Returns how many messages went."""
    now = timezone.now()
    Report.objects.filter(settled_at__lt=now - SETTLED_REPORTS_KEPT).delete()
    old = Message.objects.filter(at__lt=now - CHAT_KEPT)
    cleared = 0
    for table_id in _tables_of(old):
        with transaction.atomic():
            _redraw([table_id])
            cleared += old.filter(table_id=table_id).delete()[1].get(Message._meta.label, 0)
    return cleared + old.filter(table=None).delete()[1].get(Message._meta.label, 0)


@transaction.atomic
def _set_hidden(messages: QuerySet[Message], *, hidden: bool) -> int:
    changing = messages.exclude(hidden=hidden)
    redraw_places_of(changing)
    return changing.update(hidden=hidden)


def _tables_of(messages: QuerySet[Message]) -> set[int]:
    at_tables = messages.filter(table__isnull=False).order_by()
    return set(at_tables.values_list("table_id", flat=True).distinct())


def redraw_places_of(messages: QuerySet[Message]) -> None:
    _redraw(_tables_of(messages))
    for each in set(messages.filter(table=None).values_list("conversation_id", flat=True)):
        broadcast.changed(conversation_group(each))


def _redraw(table_ids: Iterable[int]) -> None:
    """Lock these tables until the transaction commits, and then have them drawn again."""
    for table_id in sorted(table_ids):
        redraw(table_id)
