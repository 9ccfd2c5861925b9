"""Whose pace a match is played at: the table's, unless one person has it to themselves."""

from collections.abc import Sequence

from accounts.models import TABLE_DEFAULTS_VERSION, Player
from accounts.services.players import remember_table
from games.matches.steps import Pace
from games.tables.models import Seat, Table


def own_pace(player: Player) -> Pace | None:
    """The pace that the player last chose."""
    return next((pace for pace in Pace if pace == player.last_choices.get("pace")), None)


def keep_pace(player: Player, pace: Pace) -> None:
    player.table_defaults = player.last_choices | {"version": TABLE_DEFAULTS_VERSION, "pace": pace}
    remember_table(player.pk, player.table_defaults)


def pace_at(table: Table, people: Sequence[Seat]) -> Pace:
    alone = people[0].player if len(people) == 1 else None
    return (alone and own_pace(alone)) or Pace(table.pace)
