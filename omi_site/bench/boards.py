"""Sets up and reads the daily boards' benchmark. It runs in a private site's `omi shell`."""

import json
from itertools import pairwise
from random import Random

from django.test import Client
from django.urls import reverse

from games import days
from games.bots import Level
from games.duplicate.models import Scorecard, packed
from games.duplicate.scoring import MARGINS
from games.duplicate.services import attempts, contests
from games.engine import PRESETS
from games.matches import history
from games.matches.boards import BOARDS
from games.matches.models import Match
from games.matches.steps import By
from games.tables.services import practice
from omi_site.bench import archive, browsing, seeding


def print_seats(live: int, on_boards: int) -> None:
    """Print each player's table and cookie: those who play three experts, then the boards'."""
    contest, seats = contests.daily(days.today()), []
    for number in range(live + on_boards):
        player = seeding.new_player()
        table = (
            practice.open_practice(player.pk, PRESETS["simple"], Level.EXPERT)
            if number < live
            else attempts.table_for(contest, player.pk)
        )
        assert table
        seats.append([table.code, seeding.cookie_of(player)])
    print(json.dumps(seats))


def print_lateness(name: str, since: float, until: float, *, on_boards: bool) -> None:
    """How long after it was due each bot's move was stored, by the matches' own logs."""
    late = sorted(
        1000 * (step.at - before.due_at).total_seconds()
        for match in Match.objects.filter(boards__isnull=not on_boards)
        for before, step in pairwise(history.steps(match.pk))
        if step.by is By.BOT and before.due_at and since < step.at.timestamp() < until
    )
    times = "".join(f"{late[int(share * (len(late) - 1))]:7.0f} ms" for share in (0.5, 0.99, 1))
    print(f"{name:48}{times}{len(late):8}")


def print_page_times(finishers: int) -> None:
    contest, rng = contests.daily(days.today()), Random(0)
    players = archive.new_players(finishers)
    Scorecard.objects.bulk_create(
        Scorecard(
            contest=contest,
            player=player,
            scored=(margins := packed(rng.choices(MARGINS, k=BOARDS))),
            on_time=margins,
            started_at=contest.created_at,
        )
        for player in players
    )
    client, page = Client(headers={"Accept-Encoding": "gzip"}), reverse("duplicate:today")
    client.force_login(players[-1])
    client.get(page)  # loads the templates and the URLs
    print(f"{f'With {finishers:,} finishers':52}median  slowest  own CPU  queries")
    for name, path in {
        "The results": page,
        "Their last page": f"{page}?page=999999",
        "A board's traveller": f"{contest.get_absolute_url()}panel/?deal=0",
    }.items():
        browsing.time_pages(name, client, [path] * browsing.REPEATS, {})
