"""After a result, nobody holds up the next match by saying nothing."""

from datetime import timedelta

from games.tables import waits
from games.tables.models import Notice, Visit
from games.tables.services.sitting import Sitting


def release_the_silent(sitting: Sitting) -> bool:
    """Reopen seats not ready in time, once somebody is kept waiting. Returns whether any did."""
    table, patience = sitting.table, _patience(sitting)
    if patience is None:
        table.answer_by = None
        return False
    latest = sitting.now + patience
    table.answer_by = min(table.answer_by or latest, latest)
    silent = [
        seat
        for seat in sitting.people
        if not seat.ready and sitting.passed(max(table.answer_by, seat.held_until or sitting.now))
    ]
    for seat in silent:
        sitting.unseat(seat, Notice.Key.LEFT)
    return bool(silent)


def _patience(sitting: Sitting) -> timedelta | None:
    table = sitting.table
    ready = {seat.player_id for seat in sitting.people if seat.ready}
    if len(ready) == len(sitting.people):
        return None
    played = set(table.match.participants.values_list("player", flat=True)) if table.match else ()
    keen = ready.intersection(played)
    if not table.terms.public:
        # Friends linger over a result, so one who is keen cannot hurry three who are not.
        newcomer = table.terms.starts_when_full and ready - keen  # who did not choose this table
        hurried = newcomer or len(keen) * 2 >= len(sitting.people)
        return waits.REMATCH_AT_LEISURE if hurried else None
    if keen:
        return waits.REMATCH_ANSWER
    queue = table.visits.filter(kind=Visit.Kind.WAITING, player__in=sitting.present)
    return waits.REMATCH_AT_LEISURE if ready or queue.exists() else None
