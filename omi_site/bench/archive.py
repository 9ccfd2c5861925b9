"""Fills a private site's database with finished, graded and rated matches.

A few matches are really played and rated. The rest are copies between other players, written as
plain rows, whose ratings move by a fixed step: pages read them just as they would read real ones.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from itertools import accumulate
from random import Random
from typing import Any

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Model
from django.utils import timezone

from accounts import names
from accounts.models import Player
from games.engine import Action, Rules
from games.matches import history
from games.matches.game import Game
from games.matches.lineup import Occupant
from games.matches.models import Entry, Match, Participant, new_key
from games.matches.services import log, results
from games.matches.steps import By, Ending
from ratings import services
from ratings.models import Ledger, Rating
from ratings.outcomes import Outcome
from ratings.standing import Change, Rival, Standing
from ratings.trials.bot_matches import played

ORIGINALS = 10
SPREAD_OVER = timedelta(days=365)
LISTED = 0.7
STEP = 10
BATCH = 4000


def new_players(count: int) -> list[Player]:
    return Player.objects.bulk_create(
        Player(name=name, username=names.fold(name), password="!", has_played=True)
        for name in (f"Nimal {number}" for number in range(1, count + 1))
    )


def fill(count: int, players: Sequence[Player], logged: int, seed: int = 1) -> None:
    """Store `count` matches over the past year. The first players play by far the most.

    Only the latest `logged` copies get a log: a hundred thousand logs are forty million rows.
    """
    rng, start = Random(seed), timezone.now() - SPREAD_OVER
    keenness = list(accumulate(rank**-0.6 for rank in range(1, len(players) + 1)))
    originals = [_original(players[:4], rng).pk for _ in range(min(count, ORIGINALS))]
    services.catch_up()
    sources = Match.objects.filter(pk__in=originals).order_by("pk")
    sources = sources.prefetch_related("participants__performance")
    with transaction.atomic():
        copier = _Copier()
        for number in range(len(originals), count):
            table = [each.pk for each in _table(players, keenness, rng)]
            source, at = rng.choice(sources), start + SPREAD_OVER * number / count
            copy = copier.copy(source, table, at, listed=rng.random() < LISTED)
            if number >= count - logged:
                _copy_log(source, copy)
        copier.finish()


def store_actions(game: Game, actions: Iterable[Action]) -> Game:
    """Append them to the match's log in one statement, as if people had made them just now."""
    moves = ((each, By.HOUSE if each.seat is None else By.PERSON) for each in actions)
    return log.act_out(game, moves)


class _Copier:
    def __init__(self) -> None:
        self.match = Match.objects.latest("pk").pk
        self.place = Participant.objects.latest("pk").pk
        self.order = Ledger.objects.get().rated_through
        self.standings: defaultdict[int, Standing] = defaultdict(Standing)
        self._rows: dict[Model, dict[str, Any]] = {}
        self._unwritten: defaultdict[str, list[list[Any]]] = defaultdict(list)
        self._cursor = connection.cursor()

    def copy(self, source: Match, table: list[int], at: datetime, *, listed: bool) -> int:
        self.match, self.order = self.match + 1, self.order + 1
        when = connection.ops.adapt_datetimefield_value(at)
        columns = {"key": new_key(), "listed": listed, "started_at": when, "ended_at": when}
        self._insert(source, id=self.match, rating_order=self.order, **columns)
        for place in source.participants.all():
            self.place += 1
            who, opponents = table[place.number], table[1 - place.number % 2 :: 2]
            self._insert(place, id=self.place, match_id=self.match, player_id=who, person=who)
            before = self.standings[who].points
            after = before + (STEP if place.performance.outcome == Outcome.WON else -STEP)
            rivals = tuple(Rival(each, True, True) for each in opponents)
            self.standings[who].add(Change(before, after, after, 0, 1, rivals, at))
            rated = {"order": self.order, "before": before, "after": after, "mu": after, "at": when}
            seat = {"participant_id": self.place, "player_id": who, "match_id": self.match}
            partner = table[(place.number + 2) % 4]
            self._insert(place.performance, partner_id=partner, listed=listed, **seat, **rated)
        return self.match

    def finish(self) -> None:
        self._write()
        Rating.objects.store([Rating.of(who, 4, each) for who, each in self.standings.items()])
        Ledger.objects.update(rated_through=self.order)
        for statement in connection.ops.sequence_reset_sql(no_style(), [Match, Participant]):
            self._cursor.execute(statement)

    def _insert(self, source: Model, **changed: Any) -> None:
        """Copy a row without the ORM, which takes ten times as long over a million rows."""
        if source not in self._rows:
            self._rows[source] = {
                str(field.column): field.get_db_prep_save(
                    field.value_from_object(source), connection
                )
                for field in source._meta.concrete_fields
            }
        row = self._rows[source] | changed
        columns, marks = '", "'.join(row), ", ".join(["%s"] * len(row))
        statement = f'INSERT INTO {source._meta.db_table} ("{columns}") VALUES ({marks})'
        self._unwritten[statement].append(list(row.values()))
        if len(self._unwritten[statement]) >= BATCH:
            self._write()

    def _write(self) -> None:
        for statement, rows in self._unwritten.items():
            self._cursor.executemany(statement, rows)
        self._unwritten.clear()


@transaction.atomic
def _original(players: Sequence[Player], rng: Random) -> Match:
    rules, lineup = Rules(), [Occupant(each.name, each.pk, ranked=True) for each in players]
    match = log.begin(rules, rules.deck, lineup, listed=True, dealer=rng.randrange(4))
    game = history.opening(match)
    game = store_actions(game, (action for action, _ in played(game.state, rng)))
    results.end(game, Ending.PLAYED)
    return match


def _table(players: Sequence[Player], keenness: list[float], rng: Random) -> list[Player]:
    while True:
        table = rng.choices(players, cum_weights=keenness, k=4)
        if len(set(table)) == len(table):
            return table


def _copy_log(original: Match, copy: int) -> None:
    fields = [f for f in Entry._meta.concrete_fields if f.name not in ("id", "match")]
    columns = ", ".join(connection.ops.quote_name(str(field.column)) for field in fields)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {Entry._meta.db_table} (match_id, {columns})"
            f" SELECT %s, {columns} FROM {Entry._meta.db_table} WHERE match_id = %s",
            [copy, original.pk],
        )
