"""Who may open a table's page and socket, and so sit, wait or watch there."""

from typing import Any

from django.dispatch import Signal

from games.matches.terms import UNKNOWN
from games.tables.models import Table

entering = Signal()
"""Sent with `table` and `player_id`. A receiver returns False to keep them out. When the answer
changes, `broadcast.player_changed` closes their open pages."""


def may_enter(table: Table, player_id: int | None) -> bool:
    if table.terms is UNKNOWN:  # its own feature may be missing, and could not keep anybody out
        return player_id is not None and table.seats.filter(player_id=player_id).exists()
    if table.terms.solo and table.host_id not in (None, player_id):
        return False
    answers: list[tuple[Any, Any]] = entering.send(Table, table=table, player_id=player_id)
    return all(answer is not False for _receiver, answer in answers)
