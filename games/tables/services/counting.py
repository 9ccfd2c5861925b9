"""Counts an open vote, and carries out what was agreed."""

from games.matches.steps import Ending, Event, Pause
from games.tables import motions
from games.tables.models import Motion, Notice, Vote
from games.tables.services.sitting import Sitting


def voters(sitting: Sitting, vote: Vote) -> set[int]:
    away = [seat.number for seat in sitting.people if seat.away]
    return motions.voters(sitting.game, Motion(vote.motion), vote.about, away)


def count(sitting: Sitting) -> None:
    vote = Vote.objects.filter(table=sitting.table).first()
    if vote is None:
        return
    if sitting.passed(vote.expires_at):  # silence is a no
        reject(sitting, vote)
    elif voters(sitting, vote) <= set(vote.agreed):
        vote.delete()
        sitting.tell(Notice.Key.VOTE_PASSED, motion=vote.motion)
        _carry_out(sitting, vote)


def reject(sitting: Sitting, vote: Vote) -> None:
    vote.delete()
    sitting.tell(Notice.Key.VOTE_REFUSED, motion=vote.motion)
    # The other two motions get a stalled deal moving, so they must stay open within it.
    if vote.motion in (Motion.END, Motion.PAUSE):
        sitting.table.refused.append(motions.refusal_mark(sitting.game, Motion(vote.motion)))


def _carry_out(sitting: Sitting, vote: Vote) -> None:
    match vote.motion:
        case Motion.END:
            sitting.finish(Ending.AGREED)
        case Motion.PAUSE:
            sitting.note(Event.PAUSE, argument=Pause.AGREED)
        case Motion.RESUME:
            sitting.note(Event.RESUME)
            sitting.restart_absences()
        case Motion.STAND_IN if vote.about in sitting.seats:
            began = sitting.game.rounds_before(sitting.seats[vote.about].gone_at or sitting.now)
            sitting.note(Event.STAND_IN, vote.about, str(began))
