"""Counts an open vote, and carries out what was agreed."""

from datetime import timedelta

from games.matches.lineup import Unrated
from games.matches.services import results
from games.matches.steps import Ending, Event, Pause
from games.tables import motions, rows, waits
from games.tables.models import Motion, Notice, Vote
from games.tables.services.sitting import Sitting


def voters(sitting: Sitting, vote: Vote) -> set[int]:
    away = [seat.number for seat in sitting.people if seat.away]
    return motions.voters(sitting.game, Motion(vote.motion), vote.about, away)


def quorate(sitting: Sitting, vote: Vote) -> bool:
    """Whether enough are here to end a pause: over half at first, and anybody once it is old."""
    if vote.motion != Motion.RESUME:
        return True
    table, here = sitting.table, len(voters(sitting, vote))
    left = table.abandon_at - sitting.now if table.abandon_at else timedelta.max
    overdue = left <= waits.abandoned_after(table.terms) - waits.RESUME_SHORT_HANDED
    return here > (0 if overdue else len(missing(sitting)))


def missing(sitting: Sitting) -> list[int]:
    controls = sitting.game.controls
    return [seat.number for seat in sitting.people if seat.away and not controls[seat.number].left]


def count(sitting: Sitting) -> None:
    vote = rows.vote(sitting.table.pk)
    if vote is None:
        return
    if sitting.passed(vote.expires_at):  # silence is a no
        reject(sitting, vote)
    elif voters(sitting, vote) <= set(vote.agreed) and quorate(sitting, vote):
        vote.delete()
        sitting.tell(Notice.Key.VOTE_PASSED, motion=vote.motion)
        _carry_out(sitting, vote)


def reject(sitting: Sitting, vote: Vote) -> None:
    vote.delete()
    sitting.tell(Notice.Key.VOTE_REFUSED, motion=vote.motion)
    if motions.closed_by_refusal(sitting.game, Motion(vote.motion)):
        sitting.table.refused.append(motions.refusal_mark(sitting.game, Motion(vote.motion)))


def _carry_out(sitting: Sitting, vote: Vote) -> None:
    match vote.motion:
        case Motion.END:
            sitting.finish(Ending.AGREED)
        case Motion.PAUSE:
            sitting.note(Event.PAUSE, argument=Pause.AGREED)
        case Motion.RESUME:
            if missing(sitting):  # they agreed to a pause, so must not be rated as leavers
                sitting.game = results.unrate(sitting.game, Unrated.RESUMED_SHORT)
            sitting.note(Event.RESUME)
            sitting.restart_absences()
        case Motion.STAND_IN if vote.about in sitting.seats:
            began = sitting.game.rounds_before(sitting.seats[vote.about].gone_at or sitting.now)
            sitting.note(Event.STAND_IN, vote.about, str(began))
