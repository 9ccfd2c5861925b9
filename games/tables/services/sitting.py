"""A table held under its lock: the working copy that every service changes."""

from datetime import datetime
from functools import cached_property

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.bots import Level
from games.engine import Phase
from games.engine.deck import gathered
from games.matches import history, unprompted
from games.matches.game import Game
from games.matches.lineup import occupants
from games.matches.refusal import NOT_NOW, Refused
from games.matches.services import log, results
from games.matches.steps import By, Ending, Event
from games.tables import rows
from games.tables.models import Notice, Seat, Status, Table, Visit, Vote
from games.tables.pace import pace_at
from games.tables.signals import match_started

NO_SEAT = _("You have no seat at this table.")
ON_HOLD = _("This table is on hold.")
_ASIDE = 9  # a seat number that no table has, for the middle of a swap


class Sitting:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.now = timezone.now()
        self.seats = {seat.number: seat for seat in rows.seats(table.pk)}
        self.deadlines: list[datetime] = []
        self.held = False  # this release cannot read the table, or its match

    @cached_property
    def game(self) -> Game:
        if self.held:
            raise Refused(ON_HOLD)
        if not self.playing or self.table.match is None:
            raise Refused(NOT_NOW)
        return history.load(self.table.match)

    @cached_property
    def present(self) -> set[int]:
        """The players who have a socket open here."""
        return set(rows.present(self.table.pk))

    @property
    def playing(self) -> bool:
        return self.table.status == Status.PLAYING

    @property
    def people(self) -> list[Seat]:
        return [seat for _number, seat in sorted(self.seats.items()) if seat.player_id]

    @property
    def free(self) -> list[int]:
        return [number for number in self.table.rules.seats if number not in self.seats]

    @property
    def bots(self) -> list[int]:
        return [number for number, seat in sorted(self.seats.items()) if seat.level]

    def find(self, player_id: int | None) -> Seat | None:
        return next((seat for seat in self.people if seat.player_id == player_id), None)

    def seat_of(self, player_id: int) -> Seat:
        if seat := self.find(player_id):
            return seat
        raise Refused(NO_SEAT)

    def require_host(self, player_id: int) -> None:
        if self.table.host_id != player_id:
            raise Refused(_("Only the host can do that."))
        self.table.host_idle_at = None

    def require_between_matches(self) -> None:
        if self.held:
            raise Refused(ON_HOLD)
        if self.playing:
            raise Refused(_("This table has started its match."))

    def passed(self, deadline: datetime) -> bool:
        """Whether `deadline` has come. If not, the table will be tended again when it does."""
        if deadline > self.now:
            self.deadlines.append(deadline)
        return deadline <= self.now

    def tell(self, key: Notice.Key, player_id: int | None = None, **arguments: str) -> None:
        self.table.notices.create(key=key, player_id=player_id, arguments=arguments, at=self.now)

    def seat_player(self, number: int, player_id: int) -> None:
        """Seat a player, in place of any bot. To sit down at a result is to want a rematch."""
        self.vacate(number)
        self.seats[number] = self.table.seats.create(
            number=number, player_id=player_id, ready=not self.playing
        )
        self.table.visits.filter(player_id=player_id).delete()
        self.tell(Notice.Key.SAT, player_id)

    def seat_bot(self, number: int, level: Level) -> None:
        self.vacate(number)
        self.seats[number] = self.table.seats.create(number=number, level=level)

    def swap(self, one: int, other: int) -> None:
        """Exchange two seats, either of which may be empty."""
        for old, new in ((one, _ASIDE), (other, one), (_ASIDE, other)):
            if old != new and (seat := self.seats.pop(old, None)):
                self.seats[new] = seat
                self.change(seat, number=new)

    def vacate(self, number: int) -> None:
        if seat := self.seats.pop(number, None):
            if seat.player_id and seat.player_id == self.table.host_id:
                self.pass_host(number)
            seat.delete()

    def unseat(self, seat: Seat, why: Notice.Key) -> None:
        """Take a player from a seat. Mid-match a bot plays on, and the seat reopens afterwards."""
        if self.playing and not self.held and not self.game.due_ending:
            self.note(Event.LEAVE, seat.number)
        if why is Notice.Key.REMOVED and seat.player_id:
            self.table.visits.create(player_id=seat.player_id, kind=Visit.Kind.REMOVED)
        self.tell(why, seat.player_id)
        self.vacate(seat.number)

    def pass_host(self, after: int) -> None:
        """Make the next player round the table the host, and for choice one who is here."""
        others = [seat for seat in self.people if seat.number != after]
        heir = min(others, key=lambda seat: (seat.away, (seat.number - after) % 4), default=None)
        self.table.host_id = heir.player_id if heir else None
        self.table.host_idle_at = None
        if heir:
            self.tell(Notice.Key.NEW_HOST, heir.player_id)

    def note(self, event: Event, seat: int | None = None, argument: str = "") -> None:
        self.game = log.note(self.game, event, seat, argument)

    def start(self, dealer: int | None = None) -> None:
        """Start a match, with bots in the empty seats."""
        table = self.table
        for number in self.free:
            self.seat_bot(number, Level.CLUB)
        seated = occupants(self.seats.values())
        table.match = log.begin(
            table.rules,
            tuple(table.deck.split()),
            [seated[number] for number in table.rules.seats],
            turn_clock=table.turn_clock,
            terms=table.terms,
            boards=table.boards,
            dealer=dealer,
            pace=pace_at(table, self.people),
        )
        match_started.send(Table, table=table)
        self.become(Status.PLAYING)
        self.tell(Notice.Key.STARTED)
        if any(seat.start_by for seat in self.people):
            self._deal_at_once()

    def _deal_at_once(self) -> None:
        """Play now promises cards, so the house does the first shuffle and cut."""
        for seat in self.people:
            self.change(seat, start_by=None)
        while self.game.state.deal.phase in (Phase.SHUFFLE, Phase.CUT):
            due = unprompted.due(self.game)
            assert not isinstance(due, unprompted.BotTurn)
            self.game = log.act(self.game, due[0], By.HOUSE)

    def finish(self, ending: Ending) -> None:
        if self.held and self.playing and self.table.match:
            results.write_off(self.table.match)
            self.held = not self.table.readable
            self.pass_over_result()
            return
        away_since = {
            seat.number: seat.gone_at for seat in self.people if seat.away and seat.gone_at
        }
        game = results.end(self.game, ending, None if self.table.terms.solo else away_since)
        self.table.deck = " ".join(gathered(game.state.deal))
        for seat in self.seats.values():
            if ending in (Ending.PLAYED, Ending.AGREED):
                won = game.state.rules.side(seat.number) == game.winner
                self.change(seat, wins=seat.wins + won)
        self.become(Status.FINISHED)

    def pass_over_result(self) -> None:
        """One that cannot be shown leaves nothing to stay for, unless another match may follow."""
        self.become(Status.WAITING)
        if not self.table.terms.rematches:
            self.close()

    def close(self) -> None:
        if self.playing:
            self.finish(Ending.ABORTED)
        self.table.host_id = None
        for number in list(self.seats):
            self.vacate(number)
        self.become(Status.CLOSED)

    def become(self, status: Status) -> None:
        """Change the table's status, dropping all that was pending."""
        table = self.table
        table.status, table.refused = status, []
        table.starts_at = table.host_idle_at = table.answer_by = table.abandon_at = None
        Vote.objects.filter(table=table).delete()
        self.__dict__.pop("game", None)
        for seat in self.people:
            self.change(seat, ready=False, held_until=None)
        self.restart_absences()

    def restart_absences(self) -> None:
        for seat in self.people:
            if seat.gone_at:
                self.change(seat, gone_at=self.now)

    def change(self, seat: Seat, **values: object) -> None:
        changed = [field for field, value in values.items() if getattr(seat, field) != value]
        for field in changed:
            setattr(seat, field, values[field])
        seat.save(update_fields=changed)
