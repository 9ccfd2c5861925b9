"""Keeps Play now's promises at a table: a start within seconds, or a seat at the next deal."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from games.matches.game import between_deals
from games.matches.refusal import Refused
from games.matches.services import results
from games.tables import matchmaking, waits
from games.tables.models import Notice, Status, Visit
from games.tables.services.sitting import Sitting

NO_ROOM = _("This table is full.")


def admit(sitting: Sitting, player_id: int, address: str) -> None:
    """Seat the player and start their countdown, or queue them for a bot's seat."""
    if sitting.playing:
        others = matchmaking.queue().filter(table=sitting.table).exclude(player=player_id)
        if others.count() >= len(_seats_on_offer(sitting)) or _has_played(sitting, player_id):
            raise Refused(NO_ROOM)
        _queue(sitting, player_id, address)
        return
    sitting.require_between_matches()
    if any(
        seat.held_until and not seat.ready for seat in sitting.people if seat.player_id != player_id
    ):
        raise Refused(NO_ROOM)  # somebody's seat was promised while they watch the replay
    seat = sitting.find(player_id)
    if seat is None:
        if not (vacant := sitting.free + sitting.bots):
            raise Refused(NO_ROOM)
        number = matchmaking.best_seat(vacant, _addresses(sitting), address)
        sitting.seat_player(number, player_id)
        seat = sitting.seats[number]
    start_by = sitting.now + waits.BOTS_FILL_AFTER
    sitting.change(seat, address=address, start_by=start_by, ready=True, away=False, gone_at=None)
    _part_neighbours(sitting, seat.number)


def start_when_due(sitting: Sitting) -> None:
    """Start when a countdown ends, without whoever is away or has not agreed to a rematch."""
    due = [seat.start_by for seat in sitting.people if seat.start_by and not seat.away]
    if not (due and sitting.passed(min(due))):
        return
    for seat in sitting.people:
        willing = seat.ready or sitting.table.status == Status.WAITING
        if seat.away or not willing:
            sitting.unseat(seat, Notice.Key.LEFT)
            if willing and seat.player_id:
                _queue(sitting, seat.player_id, seat.address)
    sitting.start()


def seat_latecomers(sitting: Sitting) -> bool:
    """Give bots' seats to those who wait, between deals. Returns whether any is still due one."""
    if not _seats_on_offer(sitting):
        return False
    for visit in in_line(sitting):
        if sitting.bots and not _has_played(sitting, visit.player_id):
            if not between_deals(sitting.game.state):
                return True
            number = matchmaking.best_seat(sitting.bots, _addresses(sitting), visit.address)
            sitting.game = results.hand_over(sitting.game, number, visit.player_id)
            sitting.seat_player(number, visit.player_id)
            sitting.change(sitting.seats[number], address=visit.address)
    return False


def in_line(sitting: Sitting) -> Iterator[Visit]:
    """Those who wait here, in order. One whom Play now brought drops out at a later block."""
    waiting = sitting.table.visits.filter(kind=Visit.Kind.WAITING, player__in=sitting.present)
    for visit in waiting.order_by("pk"):
        seated = {seat.player_id for seat in sitting.people}
        if visit.address and seated & matchmaking.blocked_with(visit.player_id):
            visit.delete()
        else:
            yield visit


def _seats_on_offer(sitting: Sitting) -> list[int]:
    table = sitting.table
    if not (table.terms.public and table.late_seats and sitting.bots):
        return []
    return [] if matchmaking.nearly_over(table.rules, sitting.game.state.score) else sitting.bots


def _has_played(sitting: Sitting, player_id: int) -> bool:
    match = sitting.table.match
    return match is not None and match.participants.filter(player_id=player_id).exists()


def _queue(sitting: Sitting, player_id: int, address: str) -> None:
    sitting.table.visits.update_or_create(
        player_id=player_id,
        kind=Visit.Kind.WAITING,
        defaults={"address": address, "at": sitting.now},
    )


def _addresses(sitting: Sitting) -> dict[int, str]:
    return {seat.number: seat.address for seat in sitting.people}


def _part_neighbours(sitting: Sitting, number: int) -> None:
    """Part partners from one address, by exchanging the last seat with another of Play now's."""
    now = _addresses(sitting)
    for other in [seat for seat in now if now[seat]]:
        exchanged = now | {number: now[other], other: now[number]}
        if matchmaking.partners_from_one_address(exchanged) < matchmaking.partners_from_one_address(
            now
        ):
            sitting.swap(number, other)
            return
