"""A match that this release cannot read is held as it is, and goes on when one can.

The fault may be ours, in a bad release or after a rollback, so only people end such a match: a
moderator, or its players by all leaving.
"""

import logging

from games.matches import history
from games.matches.lineup import Unrated
from games.matches.models import Match
from games.matches.services import results
from games.matches.steps import Event
from games.tables.models import Status, Vote
from games.tables.services.sitting import Sitting

logger = logging.getLogger(__name__)


def load_or_hold(sitting: Sitting) -> None:
    table, match = sitting.table, sitting.table.match
    sitting.held = not table.readable
    if table.status == Status.WAITING or match is None:
        return
    try:
        if sitting.held:
            raise history.BrokenLog(f"Table {table.code} was stored by a newer release.")
        game = history.load(match)
    except history.BrokenLog as error:
        if sitting.playing:
            _hold(sitting, match, error)
        elif table.readable:
            sitting.pass_over_result()
        return
    if sitting.playing:
        sitting.game = game
        if match.held_at:
            _release(sitting, match)


def _hold(sitting: Sitting, match: Match, error: history.BrokenLog) -> None:
    sitting.held = True
    if match.held_at is None:
        logger.error("Holding a match that cannot be replayed. %s", error, exc_info=error)
        results.hold(match, sitting.now)


def _release(sitting: Sitting, match: Match) -> None:
    """Let a held match go on, with fresh clocks. If somebody left meanwhile, it is unrated."""
    results.hold(match, None)
    stopped = sitting.now - sitting.game.since
    sitting.note(Event.DOWNTIME, argument=f"{stopped.total_seconds():.3f}")
    sitting.restart_absences()
    sitting.table.abandon_at = None
    Vote.objects.filter(table=sitting.table).delete()
    for seat, control in enumerate(sitting.game.controls):
        if not (control.level or control.left or seat in sitting.seats):
            sitting.game = results.unrate(sitting.game, Unrated.HELD)
            sitting.note(Event.STAND_IN, seat, "0")  # as in the free rounds, so it is no loss
            sitting.note(Event.LEAVE, seat)
