"""A club's page as it stands, read once for everybody who is looking."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from games.board.summary import TableSummary
from games.chat import state as chat
from games.clubs import presence, tally
from games.clubs.models import Club
from games.live.regions import Region
from games.matches import history
from games.tables.models import Status, Table

MOST_TABLES = 25
MOST_HERE = 60
MOST_IN_TALLY = 12


@dataclass(frozen=True, slots=True)
class WhoIsHere(Region):
    template = "clubs/here.html"
    element = "club-here"
    fleeting = True

    people: tuple[tuple[int, str, bool], ...]  # id, name, and whether they are in a match
    count: int


@dataclass(frozen=True, slots=True)
class TableCard(TableSummary):
    playing: bool
    score: tuple[int, ...]  # of the match in play, or the last
    round: int | None

    @property
    def sides(self) -> list[tuple[str, list[str], int | None]]:
        """Each side's team, names and tokens."""
        return [
            (
                self.chairs[side].team,
                [chair.name for chair in self.chairs[side::2] if chair.occupant],
                self.score[side] if self.score else None,
            )
            for side in (0, 1)
        ]


@dataclass(frozen=True, slots=True)
class ClubTables(Region):
    template = "clubs/tables.html"
    element = "club-tables"
    fleeting = True

    cards: tuple[TableCard, ...]


@dataclass(frozen=True, slots=True)
class NightSoFar(Region):
    template = "clubs/night.html"
    element = "club-night"
    fleeting = True

    code: str
    round: int = 0
    sitting_out: tuple[str, ...] = ()
    unconfirmed: int = 0  # results with real cards


@dataclass(frozen=True, slots=True)
class TonightsTally(Region):
    template = "clubs/tonight.html"
    element = "club-tonight"
    fleeting = True

    code: str
    rows: tuple[tally.TallyRow, ...] = ()
    is_over: bool = False


@dataclass(frozen=True)
class ClubState:
    heading: tuple[object, ...]  # all that the page shows outside its regions
    regions: tuple[Region, ...]
    chat: chat.ChatState
    called: frozenset[int]  # to a table
    members: frozenset[int]


def read(club: Club) -> ClubState:
    rows = list(club.members.values_list("player", "nickname", "player__name", "called_to"))
    names = {player: nickname or name for player, nickname, name, _table in rows}
    here, playing = presence.here(club) & set(names), presence.playing(club)
    people = sorted(((each, names[each], each in playing) for each in here), key=lambda p: p[1:])
    return ClubState(
        heading=(club.name, club.invitation, club.call_link, club.schedule, club.options),
        regions=(
            WhoIsHere(tuple(people[:MOST_HERE]), len(people)),
            ClubTables(_tables(club, names)),
            *_night(club, names),
        ),
        chat=chat.read_conversation(club.conversation_id, names),
        called=frozenset(player for player, *_names, table in rows if table),
        members=frozenset(names),
    )


def _tables(club: Club, names: dict[int, str]) -> tuple[TableCard, ...]:
    in_use = presence.open_tables(club).filter(host__isnull=False)
    tables = list(in_use.select_related("match", "of_club").order_by("-pk")[:MOST_TABLES])
    return tuple(TableCard.of_each(tables[::-1], _progress, names))


def _progress(table: Table) -> dict[str, Any]:
    score: tuple[int, ...] = ()
    if table.match and table.status != Status.WAITING:
        with suppress(history.BrokenLog):
            score = tuple(table.match.score or history.load(table.match).state.score)
    return {"playing": table.status == Status.PLAYING, "score": score, "round": table.of_club.round}


def _night(club: Club, names: dict[int, str]) -> tuple[NightSoFar, TonightsTally]:
    night, unconfirmed = club.nights.order_by("pk").last(), club.unconfirmed().count()
    if night is None:
        return NightSoFar(club.code, unconfirmed=unconfirmed), TonightsTally(club.code)
    rounds = [] if night.is_over else night.rounds
    out = tuple(names[each] for each in rounds[-1].sitting_out if each in names) if rounds else ()
    _matches, shares = tally.of_night(club, night)
    rows = tally.by_player(club, shares)[:MOST_IN_TALLY]
    so_far = NightSoFar(club.code, len(rounds), out, unconfirmed)
    return so_far, TonightsTally(club.code, tuple(rows), night.is_over)
