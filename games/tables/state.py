"""A table as it stood at one revision: frozen, so that every viewer can share one reading."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import cast

from django.db.models import Prefetch, prefetch_related_objects

from games.engine import Rules
from games.matches.lineup import Occupant, Unrated, nicknamed, occupants, why_unrated
from games.matches.models import Match, Participant
from games.matches.steps import Pace
from games.matches.terms import Terms
from games.tables import rows
from games.tables.models import Motion, Notice, Seat, Status, Table, Visit
from games.tables.pace import pace_at
from games.tables.signals import nicknaming

Wins = tuple[tuple[int, tuple[str, ...]], ...]
"""Each count of matches won at a table, the highest first, with the names that have it."""


@dataclass(frozen=True)
class SeatState:
    occupant: Occupant
    away: bool
    ready: bool
    start_by: datetime | None = None
    by_play_now: bool = False
    tapped: str = ""


@dataclass(frozen=True)
class VoteState:
    id: int
    motion: Motion
    proposer: int
    about: int | None
    agreed: frozenset[int]
    expires_at: datetime


@dataclass(frozen=True)
class NoticeState:
    id: int
    key: Notice.Key
    name: str
    motion: str
    at: datetime


@dataclass(frozen=True)
class TableState:
    id: int
    code: str
    place: str
    revision: int
    status: Status
    held: bool  # this release cannot read the table, or its match
    rules: Rules
    turn_clock: int
    terms: Terms
    watchable: bool
    host_id: int | None
    seats: tuple[SeatState | None, ...]
    waiting: tuple[Occupant, ...]
    removed: frozenset[int]
    lineup: tuple[Occupant, ...]  # of the match on show, leavers included
    unrated: Unrated | None  # of the match on show, or else of the one that would start
    vote: VoteState | None
    refused: frozenset[str]
    notices: tuple[NoticeState, ...]  # oldest first
    starts_at: datetime | None
    answer_by: datetime | None
    late_seats: bool = True
    pace: Pace = Pace.NORMAL
    wins: Wins = ()
    nicknames: dict[int, str] = field(default_factory=dict)

    @property
    def fills_at(self) -> datetime | None:
        """When bots take the empty seats, for those who came by Play now."""
        here = [each for each in self.seats if each and not each.away]
        return min((each.start_by for each in here if each.start_by), default=None)

    def seat_of(self, player_id: int | None) -> int | None:
        if player_id is not None:
            for number, sitter in enumerate(self.seats):
                if sitter and sitter.occupant.player_id == player_id:
                    return number
        return None

    def playing_seat(self, player_id: int | None) -> int | None:
        """The seat whose cards the player may see. One who has left is a spectator."""
        if self.seat_of(player_id) is not None:
            for number, occupant in enumerate(self.lineup):
                if occupant.player_id == player_id:
                    return number
        return None

    @property
    def away(self) -> list[int]:
        return [number for number, each in enumerate(self.seats) if each and each.away]

    def is_waiting(self, player_id: int | None) -> bool:
        return any(each.player_id == player_id for each in self.waiting)


def read(table_id: int) -> tuple[TableState, Match | None]:
    """Read the table, and the match that it shows. Raises `Table.DoesNotExist`.

    The revision is read first, so a write that lands meanwhile leaves a newer one to be noticed.
    """
    table = rows.table(table_id)
    match = table.match if table.status in (Status.PLAYING, Status.FINISHED) else None
    if match:
        places = Prefetch("participants", Participant.objects.select_related("player"))
        prefetch_related_objects([match], places)
    rules, held = table.rules, not table.readable or bool(match and match.held_at)
    seats = {seat.number: seat for seat in rows.seats(table_id)}
    nicknames: dict[int, str] = {}
    for _receiver, answer in nicknaming.send(Table, table=table):
        nicknames.update(cast(dict[int, str], answer or {}))
    seated = {seat: nicknamed(each, nicknames) for seat, each in occupants(seats.values()).items()}
    visits = rows.visits(table_id)
    if match:
        unrated = Unrated(match.unrated) if match.unrated else None
    else:
        unrated = why_unrated(rules, [seated.get(seat) for seat in rules.seats], table.terms.solo)
    state = TableState(
        id=table.pk,
        code=table.code,
        place=table.place,
        revision=table.revision,
        status=Status(table.status),
        held=held,
        rules=rules,
        turn_clock=table.turn_clock,
        terms=table.terms,
        watchable=table.watchable,
        host_id=table.host_id,
        seats=tuple(
            SeatState(
                seated[seat], row.away, row.ready, row.start_by, bool(row.address), row.tapped
            )
            if (row := seats.get(seat))
            else None
            for seat in rules.seats
        ),
        waiting=tuple(
            nicknamed(
                Occupant(visit.player.name, visit.player_id, ranked=visit.player.ranked), nicknames
            )
            for visit in visits
            if visit.kind == Visit.Kind.WAITING
        ),
        removed=frozenset(visit.player_id for visit in visits if visit.kind == Visit.Kind.REMOVED),
        lineup=tuple(nicknamed(each, nicknames) for each in match.lineup()) if match else (),
        unrated=unrated,
        vote=_vote(table) if table.status == Status.PLAYING and not held else None,
        refused=frozenset(table.refused),
        notices=_notices(table, nicknames),
        nicknames=nicknames,
        wins=_wins(seats, seated),
        starts_at=table.starts_at,
        answer_by=table.answer_by,
        late_seats=table.late_seats,
        pace=pace_at(table, [seat for seat in seats.values() if seat.player_id]),
    )
    return state, None if held else match


def _vote(table: Table) -> VoteState | None:
    vote = rows.vote(table.pk)
    if vote is None:
        return None
    agreed = frozenset(vote.agreed)
    return VoteState(
        vote.pk, Motion(vote.motion), vote.proposer, vote.about, agreed, vote.expires_at
    )


def _wins(seats: dict[int, Seat], seated: dict[int, Occupant]) -> Wins:
    counts = sorted({seat.wins for seat in seats.values()}, reverse=True)
    return tuple(
        (count, tuple(seated[seat].name for seat in sorted(seats) if seats[seat].wins == count))
        for count in (counts if any(counts) else ())
    )


def _notices(table: Table, nicknames: dict[int, str]) -> tuple[NoticeState, ...]:
    return tuple(
        NoticeState(
            pk, Notice.Key(key), nicknames.get(player, name or ""), arguments.get("motion", ""), at
        )
        for pk, key, player, name, arguments, at in reversed(rows.notices(table.pk))
    )
