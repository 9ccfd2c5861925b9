"""What happens at a table without anyone asking.

It runs after every write, and when a deadline comes. It looks only at how things stand, never at
what just happened, so running it twice, or late, or in another process does no harm.
"""

from games.engine import YES, Action, Verb
from games.matches import chance
from games.matches.services import log, moves, results
from games.matches.steps import By, Ending, Event, Pause
from games.tables import places, waits
from games.tables.models import Notice, Seat, Status, Table, Visit
from games.tables.pace import pace_at
from games.tables.services import counting, hurrying, rematch
from games.tables.services.sitting import Sitting


def tend(sitting: Sitting) -> None:
    _mark_absences(sitting)
    if sitting.held and sitting.playing and not sitting.people:
        sitting.finish(Ending.ABORTED)
    if sitting.held:
        sitting.deadlines.append(sitting.now + waits.TRY_A_HELD_TABLE)
        return
    if sitting.playing:
        _during_match(sitting)
    if sitting.table.status in (Status.WAITING, Status.FINISHED):
        _between_matches(sitting)
        if sitting.playing:
            _during_match(sitting)


def _mark_absences(sitting: Sitting) -> None:
    for seat in sitting.people:
        if seat.player_id in sitting.present:
            if seat.away:  # a match may have ended while this return was on its way
                results.note_return(seat.player_id)
            if seat.gone_at:
                sitting.change(seat, gone_at=None, away=False, held_until=None)
        else:
            gone_at = seat.gone_at or sitting.now
            away = seat.away or sitting.passed(gone_at + waits.AWAY_AFTER)
            sitting.change(seat, gone_at=gone_at, away=away)


def _during_match(sitting: Sitting) -> None:
    counting.count(sitting)
    if sitting.playing and sitting.game.due_ending is Ending.FORFEITED:
        sitting.finish(Ending.FORFEITED)
    if not sitting.playing:
        return
    # For somebody who is due a seat at the next deal, this one must go on.
    nobody_here = not hurrying.seat_latecomers(sitting) and all(s.away for s in sitting.people)
    # No timer runs in a pause, and nobody can vote to resume a match that is already won.
    halted = nobody_here or sitting.game.paused
    if not sitting.people or (halted and sitting.game.due_ending):
        sitting.finish(Ending.ABANDONED)
        return
    _pause_or_resume(sitting, nobody_here)
    if sitting.game.reprievable and not counting.missing(sitting):
        sitting.game = results.rate_again(sitting.game)
    if sitting.table.abandon_at and sitting.passed(sitting.table.abandon_at):
        sitting.finish(Ending.ABANDONED)
    elif not sitting.game.paused:
        _stand_in(sitting)
        _keep_pace(sitting)
        _pass_a_tapped_score(sitting)


def _pause_or_resume(sitting: Sitting, nobody_here: bool) -> None:
    table = sitting.table
    if nobody_here and not sitting.game.paused:
        sitting.note(Event.PAUSE, argument=Pause.EMPTY)
    elif not nobody_here and sitting.game.paused is Pause.EMPTY:
        sitting.note(Event.RESUME)
        sitting.restart_absences()
    if not sitting.game.paused:
        table.abandon_at = None
    elif table.abandon_at is None:
        table.abandon_at = sitting.now + waits.abandoned_after(table.terms)


def _stand_in(sitting: Sitting) -> None:
    for seat in sitting.people:
        control = sitting.game.controls[seat.number]
        watched = sitting.table.turn_clock and not control.stand_in
        if watched and seat.gone_at and sitting.passed(seat.gone_at + waits.STAND_IN_AFTER):
            began = sitting.game.rounds_before(seat.gone_at)
            sitting.note(Event.STAND_IN, seat.number, str(began))
        if seat.player_id == sitting.table.host_id and control.left and _anybody_plays(sitting):
            sitting.pass_host(seat.number)


def _keep_pace(sitting: Sitting) -> None:
    """Keep the log's pace current. A lone person has their own, timed only while somebody waits."""
    table, lone = sitting.table, sitting.game.lone
    pace = pace_at(table, sitting.people if lone else ())
    if pace is not sitting.game.pace:
        sitting.game = log.note_pacing(sitting.game, Event.PACE, pace)
    if lone and not table.terms.solo:
        queued = table.visits.filter(kind=Visit.Kind.WAITING, player__in=sitting.present).exists()
        if queued != sitting.game.queued:
            sitting.game = log.note_pacing(sitting.game, Event.QUEUE, YES if queued else "")


def _pass_a_tapped_score(sitting: Sitting) -> None:
    game = sitting.game
    here = [seat for seat in sitting.people if not (seat.away or game.controls[seat.number].bot)]
    if not here or any(seat.tapped != game.prompt for seat in here):
        return
    if game.due_ending:
        sitting.finish(game.due_ending)
    else:
        sitting.game = moves.play_due(game, Action(None, Verb.NEXT), By.HOUSE)


def _anybody_plays(sitting: Sitting) -> bool:
    controls = sitting.game.controls
    return any(not seat.away and not controls[seat.number].left for seat in sitting.people)


def _between_matches(sitting: Sitting) -> None:
    table = sitting.table
    if sitting.people and table.status == Status.WAITING:  # at a result, they never left it
        _keep_name_unique(table)
    if table.terms.reserved:
        _at_reserved_seats(sitting)
        return
    _release_seats(sitting)
    _seat_those_waiting(sitting)
    if table.status == Status.FINISHED and rematch.release_the_silent(sitting):
        _seat_those_waiting(sitting)
    if not sitting.people:
        if not table.terms.solo:
            for number in list(sitting.seats):
                sitting.vacate(number)
        sitting.become(Status.CLOSED if table.terms.solo else Status.WAITING)
        return
    if table.host_id is None:
        table.host_id = sitting.people[0].player_id
    hurrying.start_when_due(sitting)
    if table.status == Status.FINISHED:
        _rematch(sitting)
    if table.status == Status.WAITING:
        _start_when_full(sitting)


def _at_reserved_seats(sitting: Sitting) -> None:
    """Start when all are here, or at `answer_by` if all have been. Close once all have gone."""
    table = sitting.table
    if table.match_id:
        _release_seats(sitting)
        if not sitting.people:
            sitting.close()
        return
    for seat in sitting.people:
        sitting.change(seat, ready=seat.ready or not seat.away)
    late = table.answer_by and sitting.passed(table.answer_by)
    if sitting.free or not all(seat.ready if late else not seat.away for seat in sitting.people):
        table.starts_at = None
        return
    table.starts_at = table.starts_at or sitting.now + waits.COUNTDOWN
    if late or sitting.passed(table.starts_at):
        sitting.start()


def _keep_name_unique(table: Table) -> None:
    seats = Seat.objects.filter(player__isnull=False).exclude(table=table)
    occupied = Table.objects.filter(pk__in=seats.values("table"), practice=False)
    if not table.terms.solo and occupied.filter(place=table.place).exists():
        table.place = places.other_than(set(occupied.values_list("place", flat=True)), chance.rng)


def _release_seats(sitting: Sitting) -> None:
    for seat in sitting.people:
        if seat.gone_at:
            until = seat.gone_at + waits.seat_held(sitting.table.terms)
            if sitting.passed(max(until, seat.held_until or until)):
                sitting.unseat(seat, Notice.Key.LEFT)


def _seat_those_waiting(sitting: Sitting) -> None:
    """Seat those who wait, in the order they came: in the free seats, and then in the bots'."""
    for number, visit in zip(sitting.free + sitting.bots, hurrying.in_line(sitting), strict=False):
        patience = waits.REMATCH_ANSWER if sitting.people else waits.BOTS_FILL_AFTER
        sitting.seat_player(number, visit.player_id)
        if visit.address:
            sitting.change(
                sitting.seats[number], address=visit.address, start_by=sitting.now + patience
            )


def _rematch(sitting: Sitting) -> None:
    if all(seat.ready for seat in sitting.people):
        if sitting.free:
            sitting.become(Status.WAITING)
        else:
            sitting.start()


def _start_when_full(sitting: Sitting) -> None:
    table = sitting.table
    full = not sitting.free and not any(seat.away for seat in sitting.people)
    if full and table.terms.starts_when_full:
        table.starts_at = table.starts_at or sitting.now + waits.COUNTDOWN
        if sitting.passed(table.starts_at):
            sitting.start()
        return
    table.starts_at = None
    host = sitting.find(table.host_id)
    if not table.terms.public or len(sitting.people) < 2:
        table.host_idle_at = None
        # Nobody chose the host of such a table, so those who are here need not wait for them.
        somebody_here = any(not seat.away for seat in sitting.people)
        if table.terms.starts_when_full and host and host.away and somebody_here:
            sitting.pass_host(host.number)
        return
    if host and table.host_idle_at and table.host_idle_at <= sitting.now:
        sitting.pass_host(host.number)
    table.host_idle_at = table.host_idle_at or sitting.now + waits.IDLE_HOST
    sitting.deadlines.append(table.host_idle_at)
