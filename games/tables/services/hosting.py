"""What only the host may do."""

from django.utils.translation import gettext_lazy as _

from games.bots import Level
from games.matches.game import between_deals
from games.matches.refusal import NOT_NOW, Refused
from games.matches.services import results
from games.tables import waits
from games.tables.models import Notice, Seat, Status, Visit
from games.tables.services.locking import sitting_at
from games.tables.services.seating import NO_SUCH_SEAT, Setup, require_no_wait
from games.tables.services.sitting import Sitting


def _require(sitting: Sitting, host_id: int, *numbers: int) -> None:
    sitting.require_host(host_id)
    sitting.require_between_matches()
    if any(number not in sitting.table.rules.seats for number in numbers):
        raise Refused(NO_SUCH_SEAT)


def configure(table_id: int, host_id: int, setup: Setup) -> None:
    with sitting_at(table_id) as sitting:
        _require(sitting, host_id)
        table, before = sitting.table, sitting.table.rules
        if table.terms.solo:
            raise Refused(NOT_NOW)
        if setup.rules.players != before.players:
            raise Refused(_("A table keeps its number of seats. Open a new one."))
        if setup.listed and table.terms.listable and not table.terms.public:
            require_no_wait(host_id)
        setup.apply_to(table)
        if setup.rules != before:
            table.starts_at = None
            for seat in sitting.people:
                sitting.change(seat, ready=False)


def begin_editing(table_id: int, host_id: int) -> None:
    """Give a host who has opened the settings longer before they count as idle."""
    with sitting_at(table_id) as sitting:
        _require(sitting, host_id)
        sitting.table.host_idle_at = sitting.now + waits.EDITING_HOST


def swap(table_id: int, host_id: int, one: int, other: int) -> None:
    """Exchange two seats, either of which may be empty: this is how partners are changed."""
    with sitting_at(table_id) as sitting:
        _require(sitting, host_id, one, other)
        sitting.swap(one, other)
        sitting.table.starts_at = None


def seat_bot(table_id: int, host_id: int, number: int, level: Level) -> None:
    """Add a bot, or change the level of the one that is there."""
    with sitting_at(table_id) as sitting:
        _require(sitting, host_id, number)
        if number in sitting.seats and sitting.seats[number].player_id:
            raise Refused(_("That seat is taken."))
        sitting.seat_bot(number, level)


def remove_bot(table_id: int, host_id: int, number: int) -> None:
    with sitting_at(table_id) as sitting:
        _require(sitting, host_id, number)
        sitting.vacate(_bot_at(sitting, number).number)


def remove_player(table_id: int, host_id: int, player_id: int) -> None:
    """Remove a player, named by id since somebody else may have taken the seat meanwhile."""
    with sitting_at(table_id) as sitting:
        _require(sitting, host_id)
        seat = sitting.find(player_id)
        if seat is None or player_id == host_id:
            raise Refused(NOT_NOW)
        sitting.unseat(seat, Notice.Key.REMOVED)


def start(table_id: int, host_id: int) -> None:
    """Start the match. In the waiting room, anybody who came by Play now may do so too."""
    with sitting_at(table_id) as sitting:
        seat = sitting.find(host_id)
        if not (seat and seat.address and sitting.table.status == Status.WAITING):
            _require(sitting, host_id)
        if sitting.table.match_id and not sitting.table.terms.rematches:
            raise Refused(NOT_NOW)
        others = [seat for seat in sitting.people if seat.player_id != host_id]
        if sitting.table.status == Status.FINISHED and not all(seat.ready for seat in others):
            raise Refused(_("Not everybody has agreed to a rematch yet."))
        sitting.start()


def allow_late_seats(table_id: int, host_id: int, allowed: bool) -> None:
    """Whether people who come to a listed table mid-match take the bots' seats."""
    with sitting_at(table_id) as sitting:
        sitting.require_host(host_id)
        sitting.table.late_seats = allowed


def hand_over(table_id: int, host_id: int, number: int, player_id: int) -> None:
    """Give a bot's seat to a late friend who is waiting, between deals."""
    with sitting_at(table_id) as sitting:
        sitting.require_host(host_id)
        table, game = sitting.table, sitting.game
        _bot_at(sitting, number)
        waiting = table.visits.filter(player_id=player_id, kind=Visit.Kind.WAITING)
        if table.terms.public or game.state.over or not waiting.exists():
            raise Refused(NOT_NOW)
        if table.match and table.match.participants.filter(player_id=player_id).exists():
            raise Refused(_("They have already played in this match."))
        if not between_deals(game.state):
            raise Refused(_("A seat can change hands only between deals."))
        sitting.game = results.hand_over(game, number, player_id)
        sitting.seat_player(number, player_id)


def _bot_at(sitting: Sitting, number: int) -> Seat:
    seat = sitting.seats.get(number)
    if seat is None or not seat.level:
        raise Refused(_("There is no bot in that seat."))
    return seat
