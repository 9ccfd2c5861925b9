"""A table whose seats are given by the feature that opened it. It has no host, and one match."""

from collections.abc import Sequence

from games.tables.models import Status
from games.tables.services.locking import sitting_at


def reserve(table_id: int, player_ids: Sequence[int | None]) -> list[int]:
    """Give each seat to its player, unless the match has begun. Returns those who are new."""
    with sitting_at(table_id) as sitting:
        if sitting.table.status != Status.WAITING:
            return []
        held = {seat.number: seat.player_id for seat in sitting.people}
        changed = {at: each for at, each in enumerate(player_ids) if held.get(at) != each}
        for number in changed:
            sitting.vacate(number)
        for number, player_id in changed.items():
            if player_id:
                sitting.seats[number] = sitting.table.seats.create(
                    number=number, player_id=player_id, away=True, gone_at=sitting.now
                )
        return [player_id for player_id in changed.values() if player_id]


def give_up(table_id: int) -> list[bool] | None:
    """Close a table that is past its `answer_by` with a side short, and say which sides came."""
    with sitting_at(table_id) as sitting:
        table, rules = sitting.table, sitting.table.rules
        came = {each.number for each in sitting.people if each.ready}
        short = {rules.side(number) for number in rules.seats if number not in came}
        if not (short and table.answer_by and table.answer_by <= sitting.now):
            return None
        sitting.close()
        return [side not in short for side in range(rules.sides)]
