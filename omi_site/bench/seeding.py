"""Fills a private site's database. It runs in that site's `omi shell`, never beside real data."""

import json
import secrets
from itertools import islice
from random import Random

from django.conf import settings
from django.db import transaction
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from accounts.services import create_player
from games.chat.models import Message
from games.chat.state import RECENT_MESSAGES
from games.matches import history
from games.matches.models import Match
from games.tables.models import Seat, Table
from games.tables.services import seating, timekeeping
from games.tables.services.locking import sitting_at
from omi_site.bench import archive
from omi_site.bench.playouts import to_the_last_card

CLOCK_SECONDS = 60
MOST_LOGGED = 10_000
# So early, no match can have ended, and it need not be played out to learn its length.
_EARLY, _USUAL_LENGTH = 0.25, 400

_rng = Random(0)


def print_tables(
    count: int,
    people: tuple[int, ...] = (0, 1, 2, 3),
    played: tuple[float, float] | None = (0, 1),
    clock: int = CLOCK_SECONDS,
    stored: int = 0,
    listed: bool = False,
    less: int = 0,
) -> None:
    """Print the code and the players' cookies of `count` new tables.

    `people` are the seats that are not bots'. Each match has been played for a part of its length
    within `played`, where 1 leaves only the last card, and None leaves the table waiting.
    A late match is stopped `less` actions sooner.
    """
    casts = [{seat: new_player() for seat in people} for _ in range(count)]
    if stored:
        archive.fill(stored, [player for cast in casts for player in cast.values()], MOST_LOGGED)
        # Or those minutes would count as downtime, and be added to the new tables' pauses.
        timekeeping.beat()
    tables = []
    for cast in casts:
        cookies = [cookie_of(player) for player in cast.values()]
        with transaction.atomic():
            table = _open(cast, clock, start=played is not None, listed=listed)
            if played and table.match:
                _play(table.match, _rng.uniform(*played), less)
        tables.append({"code": table.code, "cookies": cookies})
    print(json.dumps(tables))


def fill_chats() -> None:
    """Give each table of four all the messages that it will show, as an hour's play would."""
    now = timezone.now()
    Message.objects.bulk_create(
        Message(table_id=seat.table_id, player_id=seat.player_id, text=f"Well led, {n}", at=now)
        for n in range(RECENT_MESSAGES)
        for seat in Seat.objects.filter(number=n % 4, player__isnull=False, table__listed=True)
    )


def new_player() -> Player:
    return create_player(f"Nimal {secrets.token_hex(4)}")


def cookie_of(player: Player) -> str:
    client = Client()
    client.force_login(player)
    return client.cookies[settings.SESSION_COOKIE_NAME].OutputString([""])


def _open(cast: dict[int, Player], clock: int, *, start: bool, listed: bool) -> Table:
    table = seating.open_table(cast[0].pk, seating.Setup(listed=start or listed))
    with sitting_at(table.pk) as sitting:
        for seat in cast.keys() - {0}:
            sitting.seat_player(seat, cast[seat].pk)
        # Not by `Setup`, which allows only the clocks that a host is offered.
        sitting.table.turn_clock = clock
        if start:
            sitting.start()
    return sitting.table


def _play(match: Match, part: float, less: int) -> None:
    game = history.load(match)
    actions = to_the_last_card(game.state, _rng)
    if part < _EARLY:
        chosen = list(islice(actions, round(part * _USUAL_LENGTH)))
    else:
        *whole, _last_card = actions
        chosen = whole[: round(part * len(whole)) - less]
    archive.store_actions(game, chosen)
