"""Times the pages that read past matches. It runs in a private site's `omi shell`."""

from collections.abc import Callable
from datetime import timedelta
from statistics import median
from time import perf_counter, process_time
from typing import Any

from django.db import connection, transaction
from django.test import Client
from django.urls import reverse

from accounts.models import Player
from games.clubs.models import Club, ClubMatch, Member
from games.clubs.services import founding, tallying
from games.matches.models import Match
from omi_site.bench import archive
from ratings.models import Rating

LOGGED = 1000
REPEATS = 21
_PARTIAL = {"HX-Request": "true"}


def fill(matches: int, players: int) -> None:
    archive.fill(matches, archive.new_players(players), LOGGED)
    _analyse()


def _analyse() -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")  # as autovacuum would have, over a real year


def fill_club(matches: int, players: int) -> None:
    """Make a club of every player and every match: twenty a night, in one season."""
    archive.fill(matches, archive.new_players(players), logged=0)
    founder, *others = Player.objects.order_by("pk")
    club = founding.found(founder, "Perera Family")
    Member.objects.bulk_create(
        Member(club=club, player=p, joined_at=club.created_at) for p in others
    )
    with transaction.atomic():
        for number, match in enumerate(
            Match.objects.order_by("pk").prefetch_related("participants")
        ):
            seats = [each.player_id for each in match.participants.all()]
            at = club.created_at - timedelta(days=(matches - 1 - number) // 20)
            counted, won = ClubMatch(club=club, match=match), seats[match.winner :: 2]
            tallying.enter(club, counted, at, seats, match.score, won, [0, 1])
    _analyse()


def print_club_times() -> None:
    club = Club.objects.get()
    page, tally = club.get_absolute_url(), reverse("clubs:tally", args=[club.code])
    client = _begin(club.members.get(owner=True).player, page)
    for name, path in {
        "The club's page": page,
        "Its members": reverse("clubs:members", args=[club.code]),
        "The tally: tonight": f"{tally}?period=tonight",
        "The tally: this season": f"{tally}?period=1",
        "The tally: all time": f"{tally}?period=all",
        "The tally as CSV": reverse("clubs:csv", args=[club.code]),
    }.items():
        time_pages(name, client, [path] * REPEATS, {})


def print_times() -> None:
    """Time all of Django's work for each request: middleware, queries, templates and gzip."""
    by_matches = Rating.objects.order_by("-matches", "player")
    busiest, usual = by_matches[0], list(by_matches[by_matches.count() // 2 :][:REPEATS])
    lowest = Rating.objects.order_by("-provisional", "board_points")[0]
    board, page = reverse("ratings:leaderboard"), _page_of(busiest)
    keys = Match.objects.order_by("-pk").values_list("key", flat=True)[:REPEATS]
    replays = [reverse("replays:replay", args=[key]) for key in keys]
    client = _begin(lowest.player, board)
    for name, paths in {
        "Leaderboard, seen from the last place": [board] * REPEATS,
        "Leaderboard, this month": [f"{board}?period=month"] * REPEATS,
        "Leaderboard, last pages": [f"{board}?page=999999&new=999999"] * REPEATS,
        f"Players with {usual[0].matches:,} matches": [_page_of(each) for each in usual],
        f"Player with {busiest.matches:,} matches": [page] * REPEATS,
        "The same, last page of those won": [f"{page}?result=won&page=999999"] * REPEATS,
    }.items():
        time_pages(name, client, paths, {})
    time_pages(
        "Replay step, match not yet in memory", client, [f"{r}?at=200" for r in replays], _PARTIAL
    )
    steps = [f"{replays[-1]}?at={201 + step}" for step in range(REPEATS)]
    time_pages("Replay step", client, steps, _PARTIAL)


def _begin(player: Player, path: str) -> Client:
    """Print the heading, and return a browser that is logged in."""
    print(f"{Match.objects.count():,} matches, {Player.objects.count():,} players", end="")
    print(f", {connection.vendor}\n{'':52}median  slowest  own CPU  queries")
    client = Client(headers={"Accept-Encoding": "gzip"})
    client.force_login(player)
    client.get(path)  # loads the templates and the URLs
    return client


def _page_of(rating: Rating) -> str:
    return reverse("profiles:player", args=[rating.player_id])


def time_pages(name: str, client: Client, paths: list[str], headers: dict[str, str]) -> None:
    # Not `CaptureQueriesContext`, which has the database quote each query's parameters for its log.
    def counting(execute: Callable[..., Any], *query: Any) -> Any:
        queries[-1] += 1
        return execute(*query)

    queries: list[int] = []
    times, cpu = [], process_time()
    for path in paths:
        queries.append(0)
        with connection.execute_wrapper(counting):
            began = perf_counter()
            response = client.get(path, headers=headers)
            times.append(1000 * (perf_counter() - began))
        if response.status_code != 200:
            raise RuntimeError(f"{path} answered {response.status_code}.")
    cpu = 1000 * (process_time() - cpu) / len(paths)
    print(f"{name:48}{median(times):7.0f} ms{max(times):6.0f} ms{cpu:6.0f} ms{queries[-1]:9}")
