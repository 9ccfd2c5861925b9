"""What any player may do at a table: open one, sit, wait, leave, and stay for a rematch."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from math import ceil

from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from accounts.limits import Limit, allow, take_turn
from accounts.models import Sanction
from games.engine import Rules
from games.engine.deck import uniform
from games.matches import chance, history
from games.matches.boards import RULES as BOARD_RULES
from games.matches.models import BoardSet
from games.matches.refusal import NOT_NOW, Refused
from games.matches.steps import Event, Pace, Pause
from games.matches.terms import FRIENDS, LISTED, Terms, chosen_by
from games.tables import matchmaking, quitting, waits
from games.tables.access import may_enter
from games.tables.models import DEFAULT_TURN_CLOCK, TURN_CLOCKS, Notice, Seat, Status, Table, Visit
from games.tables.services import hurrying
from games.tables.services.locking import Closed, sitting_at
from games.tables.services.sitting import Sitting

MOST_SEATS = 12
MOST_WAITING = 8
NEW_TABLES = Limit("tables", times=60, per=timedelta(hours=1))
NO_SUCH_SEAT = _("There is no such seat.")


@dataclass(frozen=True)
class Setup:
    """What a host chooses."""

    rules: Rules = field(default_factory=Rules)
    turn_clock: int = DEFAULT_TURN_CLOCK
    listed: bool = False
    watchable: bool = True
    boards: BoardSet | None = None  # they bring their own rules, and nobody may watch
    pace: Pace = Pace.NORMAL

    def apply_to(self, table: Table) -> None:
        if self.turn_clock not in TURN_CLOCKS:
            raise Refused(_("That is not one of the choices."))
        if self.listed and not self.turn_clock:
            raise Refused(_("A listed table must have a turn clock."))
        table.boards = table.boards or self.boards
        table.options = (BOARD_RULES if table.boards else self.rules).spelled_out()
        table.turn_clock, table.watchable = self.turn_clock, self.watchable and not table.boards
        table.pace = self.pace
        if table.terms.listable:
            table.terms = LISTED if self.listed else FRIENDS


def create_table(setup: Setup, terms: Terms) -> Table:
    """A new table with its one deck, and nobody at it."""
    now, deck = timezone.now(), uniform(setup.rules.deck, chance.rng)
    table = Table(deck=" ".join(deck), created_at=now, changed_at=now)
    table.terms = terms
    setup.apply_to(table)
    table.save()
    return table


def open_table(
    player_id: int, setup: Setup, *, practice: bool = False, terms: Terms | None = None
) -> Table:
    """A new table with its host in the first seat."""
    if not allow(NEW_TABLES, str(player_id)):
        raise Refused(_("You have opened many tables. Please try again later."))
    with transaction.atomic():
        table = create_table(setup, terms or chosen_by(setup.listed, practice))
        with sitting_at(table.pk) as sitting:
            _require_welcome(sitting, player_id)
            sitting.seat_player(0, player_id)
    return sitting.table


@transaction.atomic
def play_now(player_id: int, address: str = "") -> Table:
    """The player's own match, or else a place at the best listed table, or at a new one."""
    take_turn("play-now")  # or those who press together would each find no table, and open one
    if own := _match_in_hand(player_id):
        return own
    require_no_wait(player_id)
    digest = salted_hmac("play-now", address).hexdigest()[:16]
    for table in matchmaking.tables_for(player_id):
        with suppress(Refused), sitting_at(table.pk) as sitting:
            if not sitting.find(player_id):
                _require_welcome(sitting, player_id)
            hurrying.admit(sitting, player_id, digest)
            return sitting.table
    with sitting_at(open_table(player_id, Setup(listed=True)).pk) as sitting:
        hurrying.admit(sitting, player_id, digest)
    return sitting.table


def _match_in_hand(player_id: int) -> Table | None:
    """The player's live match, unless it waits for ever: with bots alone, or paused by vote."""
    playing = Table.objects.filter(seats__player_id=player_id, status=Status.PLAYING)
    for table in playing.order_by("-changed_at"):
        with suppress(history.BrokenLog):
            game = history.load(table.match) if table.match else None
            if game and not table.terms.solo and game.paused is not Pause.AGREED:
                return table
    return None


def keep_waiting(table_id: int, player_id: int) -> None:
    """Stop the player's own countdown. Anybody else's runs on."""
    with sitting_at(table_id) as sitting:
        sitting.require_between_matches()
        sitting.change(sitting.seat_of(player_id), start_by=None)


def sit(table_id: int, player_id: int, number: int | None = None) -> None:
    """Take a seat, or move to another. With no number, a free seat or else a bot's will do."""
    with sitting_at(table_id) as sitting:
        seat = sitting.find(player_id)
        if seat and number in (None, seat.number):
            return
        sitting.require_between_matches()
        _require_unreserved(sitting)
        if number is not None and number not in sitting.table.rules.seats:
            raise Refused(NO_SUCH_SEAT)
        vacant = sitting.free + (sitting.bots if number is None else [])
        if not vacant:
            raise Refused(_("This table is full."))
        number = vacant[0] if number is None else number
        if number not in vacant:
            raise Refused(_("That seat is taken."))
        if seat:
            sitting.seats[number] = sitting.seats.pop(seat.number)
            sitting.change(seat, number=number)
        else:
            _require_welcome(sitting, player_id)
            sitting.seat_player(number, player_id)


def wait_for_seat(table_id: int, player_id: int) -> None:
    with sitting_at(table_id) as sitting:
        if sitting.find(player_id):
            raise Refused(NOT_NOW)
        _require_welcome(sitting, player_id)
        waiting = sitting.table.visits.filter(kind=Visit.Kind.WAITING)
        if waiting.filter(player__in=sitting.present - {player_id}).count() >= MOST_WAITING:
            raise Refused(_("This table is full."))
        waiting.get_or_create(table=sitting.table, player_id=player_id, kind=Visit.Kind.WAITING)


def _require_unreserved(sitting: Sitting) -> None:
    if sitting.table.terms.reserved:
        raise Refused(_("The seats at this table are reserved."))


def _require_welcome(sitting: Sitting, player_id: int) -> None:
    table = sitting.table
    _require_unreserved(sitting)
    if table.terms.solo and sitting.people:
        raise Refused(_("This table is full."))
    bans = Sanction.objects.in_force().filter(player_id=player_id, kind=Sanction.Kind.BAN)
    if bans.exists() or not may_enter(table, player_id):
        raise Refused(NOT_NOW)
    if table.visits.filter(player_id=player_id, kind=Visit.Kind.REMOVED).exists():
        raise Refused(_("You were removed from this table."))
    if Seat.objects.filter(player_id=player_id).count() >= MOST_SEATS:
        raise Refused(_("You have seats at too many tables. Leave one first."))
    if table.terms.public:
        require_no_wait(player_id)


def require_no_wait(player_id: int) -> None:
    if wait := quitting.wait_for(player_id):
        raise Refused(
            _("You left several matches early. Public tables open to you in %(minutes)s min."),
            minutes=ceil(wait.total_seconds() / 60),
        )


def leave(table_id: int, player_id: int) -> None:
    """Give up a seat, or a place in the queue for one."""
    with sitting_at(table_id) as sitting:
        sitting.table.visits.filter(player_id=player_id, kind=Visit.Kind.WAITING).delete()
        kept = sitting.table.terms.reserved and not sitting.table.match_id
        if not kept and (seat := sitting.find(player_id)):
            sitting.unseat(seat, Notice.Key.LEFT)


def take_back(table_id: int, player_id: int) -> None:
    with sitting_at(table_id) as sitting:
        number = sitting.seat_of(player_id).number
        if sitting.game.controls[number].stand_in:
            sitting.note(Event.TAKE_BACK, number)


def want_rematch(table_id: int, player_id: int) -> None:
    with sitting_at(table_id) as sitting:
        seat = sitting.seat_of(player_id)
        if sitting.table.status != Status.FINISHED or not sitting.table.terms.rematches:
            raise Refused(NOT_NOW)
        sitting.change(seat, ready=True)


def keep_seat(player_id: int, match_id: int) -> Table | None:
    """Hold the seat of a player who is looking at their table's last match, and name the table."""
    seats = Seat.objects.filter(player_id=player_id, table__match_id=match_id)
    held = seats.select_related("table").first()
    if held is None:
        return None
    # Each step through a replay calls this, and need not lock the table each time.
    if held.held_until is None or held.held_until < timezone.now() + waits.HELD_FOR_REPLAY * 0.9:
        try:
            with sitting_at(held.table_id) as sitting:
                if seat := sitting.find(player_id):
                    sitting.change(seat, held_until=sitting.now + waits.HELD_FOR_REPLAY)
        except Closed:
            return None
    return held.table
