"""Times the pages that read past matches. It runs in a private site's `omi shell`."""

from statistics import median
from time import perf_counter, process_time

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.models import Player
from games.matches.models import Match
from omi_site.bench import archive
from ratings.models import Rating

LOGGED = 1000
REPEATS = 21
_PARTIAL = {"HX-Request": "true"}


def fill(matches: int, players: int) -> None:
    archive.fill(matches, archive.new_players(players), LOGGED)


def print_times() -> None:
    """The whole of Django's work for each request: middleware, queries, templates and gzip."""
    by_matches = Rating.objects.order_by("-matches").select_related("player")
    busiest, usual = by_matches[0], by_matches[by_matches.count() // 2]
    lowest = Rating.objects.order_by("-provisional", "board_points")[0]
    board, page = (
        reverse("ratings:leaderboard"),
        reverse("profiles:player", args=[busiest.player_id]),
    )
    keys = Match.objects.order_by("-pk").values_list("key", flat=True)[:REPEATS]
    replays = [reverse("replays:replay", args=[key]) for key in keys]
    print(f"{Match.objects.count():,} matches, {Player.objects.count():,} players", end="")
    print(f", {connection.vendor}\n{'':52}median  slowest  own CPU  queries")
    client = Client(headers={"Accept-Encoding": "gzip"})
    client.force_login(lowest.player)
    client.get(board)  # loads the templates and the URLs
    for name, path in {
        "Leaderboard, seen from the last place": board,
        "Leaderboard, this month": f"{board}?period=month",
        "Leaderboard, last pages": f"{board}?page=999999&new=999999",
        f"Player with {usual.matches:,} matches": reverse(
            "profiles:player", args=[usual.player_id]
        ),
        f"Player with {busiest.matches:,} matches": page,
        "The same, last page of those won": f"{page}?result=won&page=999999",
    }.items():
        _time(name, client, [path] * REPEATS, {})
    _time(
        "Replay step, match not yet in memory", client, [f"{r}?at=200" for r in replays], _PARTIAL
    )
    steps = [f"{replays[-1]}?at={201 + step}" for step in range(REPEATS)]
    _time("Replay step", client, steps, _PARTIAL)


def _time(name: str, client: Client, paths: list[str], headers: dict[str, str]) -> None:
    times, cpu = [], process_time()
    for path in paths:
        with CaptureQueriesContext(connection) as queries:
            began = perf_counter()
            response = client.get(path, headers=headers)
            times.append(1000 * (perf_counter() - began))
        if response.status_code != 200:
            raise RuntimeError(f"{path} answered {response.status_code}.")
    cpu = 1000 * (process_time() - cpu) / len(paths)
    print(f"{name:48}{median(times):7.0f} ms{max(times):6.0f} ms{cpu:6.0f} ms{len(queries):9}")
