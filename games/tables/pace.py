"""Whose pace a match is played at: the table's, unless one person has it to themselves."""

from collections.abc import Sequence

from accounts.models import Player
from accounts.services.players import TABLE_DEFAULTS_VERSION, remember_table
from games.matches.steps import Pace
from games.tables.models import Seat, Table


def own_pace(player: Player) -> Pace | None:
    """The pace that the player last chose."""
    stored = player.table_defaults
    known = stored.get("version") == TABLE_DEFAULTS_VERSION
    return next((pace for pace in Pace if known and pace == stored.get("pace")), None)


def keep_pace(player: Player, pace: Pace) -> None:
    known = player.table_defaults.get("version") == TABLE_DEFAULTS_VERSION
    stored = player.table_defaults if known else {"version": TABLE_DEFAULTS_VERSION}
    player.table_defaults = stored | {"pace": pace}
    remember_table(player.pk, player.table_defaults)


def pace_at(table: Table, people: Sequence[Seat]) -> Pace:
    alone = people[0].player if len(people) == 1 else None
    return (alone and own_pace(alone)) or Pace(table.pace)
