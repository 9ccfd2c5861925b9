"""Fills a private site's database. It runs in that site's `omi shell`, never beside real data."""

import json
import secrets
from random import Random
from typing import Any

from django.conf import settings
from django.db import connection, transaction
from django.forms import model_to_dict
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from accounts.services import create_player
from games.engine import Rules
from games.engine.copying import replace
from games.matches import history, pacing
from games.matches.game import advance
from games.matches.models import Entry, Match, Participant
from games.matches.services.log import entry_of
from games.matches.steps import By, Step
from games.tables.models import Table
from games.tables.services import hosting, oversight, seating
from omi_site.bench.playouts import to_the_last_card

CLOCK_SECONDS = 60
_BATCH = 1000

_rng = Random(0)


def print_tables(
    count: int,
    people: tuple[int, ...] = (0, 1, 2, 3),
    played: tuple[float, float] | None = (0, 1),
    clock: int = CLOCK_SECONDS,
    stored: int = 0,
) -> None:
    """Print the code and the players' cookies of `count` new tables.

    `people` are the seats that are not bots'. Each match has been played for a part of its length
    within `played`, where 1 leaves only the last card, and None leaves the table waiting.
    """
    casts = [{seat: _new_player() for seat in people} for _ in range(count)]
    if stored:
        _store_finished(stored, [player for cast in casts for player in cast.values()])
    tables = []
    for cast in casts:
        cookies = [_cookie(player) for player in cast.values()]
        with transaction.atomic():
            table = _open(cast, listed=played is not None)
            if played is not None:
                _play(_start(table, clock), _rng.uniform(*played), leaving=1)
        tables.append({"code": table.code, "cookies": cookies})
    print(json.dumps(tables))


def _new_player() -> Player:
    return create_player(f"Nimal {secrets.token_hex(4)}")


def _cookie(player: Player) -> str:
    client = Client()
    client.force_login(player)
    return client.cookies[settings.SESSION_COOKIE_NAME].OutputString([""])


def _open(cast: dict[int, Player], *, listed: bool) -> Table:
    table = seating.open_table(cast[0].pk, seating.Setup(Rules(), CLOCK_SECONDS, listed=listed))
    for seat, player in cast.items():
        seating.sit(table.pk, player.pk, seat)
    return table


def _start(table: Table, clock: int) -> Match:
    Table.objects.filter(pk=table.pk).update(turn_clock=clock)
    assert table.host_id
    hosting.start(table.pk, table.host_id)
    return Match.objects.get(tables=table)


def _play(match: Match, part: float, *, leaving: int) -> None:
    game, now = history.load(match), timezone.now()
    actions = to_the_last_card(game.state, _rng)
    entries = []
    for action in actions[: round(part * (len(actions) - leaving))]:
        by = By.HOUSE if action.seat is None else By.PERSON
        step = Step(game.version, action.seat, action.verb, action.argument, action.deck, by, now)
        game = advance(game, step)
        entries.append(entry_of(match.pk, replace(step, due_at=pacing.due_at(game))))
    Entry.objects.bulk_create(entries)


def _store_finished(count: int, players: list[Player]) -> None:
    """Copies of one finished match and its whole log, among `players`, and marked as rated."""
    with transaction.atomic():
        table = _open({seat: _new_player() for seat in range(4)}, listed=False)
        original = _start(table, CLOCK_SECONDS)
        _play(original, 1, leaving=0)
        oversight.conclude(table.pk)
    original.refresh_from_db()
    fields: dict[str, Any] = model_to_dict(original, exclude=["id", "key", "rating_order"])
    for first in range(0, count, _BATCH):
        with transaction.atomic():
            copies = Match.objects.bulk_create(
                Match(**fields, deck=original.deck, rating_order=order + 1)
                for order in range(first, min(count, first + _BATCH))
            )
            Participant.objects.bulk_create(
                Participant(match=copy, number=seat, player=player, ranked=True)
                for copy in copies
                for seat, player in enumerate(_rng.sample(players, 4))
            )
            _copy_log(original, copies)


def _copy_log(original: Match, copies: list[Match]) -> None:
    # In SQL, because a hundred thousand matches have forty million entries.
    names = [f.column for f in Entry._meta.concrete_fields if f.name not in ("id", "match")]
    columns = [connection.ops.quote_name(str(name)) for name in names]
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {Entry._meta.db_table} (match_id, {', '.join(columns)})"
            f" SELECT m.id, {', '.join(f'e.{column}' for column in columns)}"
            f" FROM {Match._meta.db_table} m CROSS JOIN {Entry._meta.db_table} e"
            " WHERE m.id BETWEEN %s AND %s AND e.match_id = %s",
            [copies[0].pk, copies[-1].pk, original.pk],
        )
