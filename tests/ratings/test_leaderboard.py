import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Sanction
from accounts.services import delete_player, rename, sanction
from ratings.leaderboard import top
from ratings.models import Rating
from tests.cast import named
from tests.ratings.results import rated

pytestmark = pytest.mark.django_db


def standing(name, points, *, provisional=False, players=4):
    player = named(name)
    Rating.objects.create(
        player=player,
        players=players,
        points=points,
        board_points=points,
        matches=12,
        opponents=3 if provisional else 9,
        provisional=provisional,
        played_at=timezone.now(),
    )
    return player


def listed(response, section):
    """Each line's place and name."""
    found = re.search(f'<section id="{section}".*?</section>', response.text, re.DOTALL)
    lines = re.findall(r">(\d+)</i>.*?<bdi>(.*?)</bdi>", found[0] if found else "", re.DOTALL)
    return [(int(place), name) for place, name in lines]


def test_provisional_players_are_shown_apart_so_that_a_new_board_is_not_empty(client):
    rated(["Nimal", "Kamala", "club", "club"])
    assert listed(client.get("/leaderboard/"), "provisional") == [(1, "Nimal"), (2, "Kamala")]
    standing("Ruwan", 1400)
    assert listed(client.get("/leaderboard/"), "established") == [(1, "Ruwan")]
    assert [line.name for line in top()] == ["Ruwan", "Nimal", "Kamala"]


def test_your_own_place_is_shown_from_any_page_and_agrees_with_the_list(client):
    for number in range(45):
        standing(f"Nimal {number}", 1900 - number // 2)
    client.force_login(named("Nimal 43"))
    first = client.get("/leaderboard/")
    assert len(listed(first, "established")) == 20
    assert listed(first, "own-place") == [(44, "Nimal 43")]
    assert (44, "Nimal 43") in listed(client.get("/leaderboard/?page=3"), "established")


def test_of_players_held_back_to_the_same_points_the_higher_rating_is_first(client):
    for name, points in {"Nimal": 1530, "Kamala": 1560, "Ruwan": 1530}.items():
        standing(name, points)
    Rating.objects.update(board_points=1510)
    for place, name in enumerate(["Kamala", "Nimal", "Ruwan"], 1):
        client.force_login(named(name))
        board = client.get("/leaderboard/")
        assert listed(board, "own-place") == [(place, name)]
        assert (place, name) in listed(board, "established")


def test_this_month_begins_at_midnight_in_sri_lanka(client, clock):
    clock.now = clock.now.replace(day=30, hour=18, minute=29)
    standing("Nimal", 1700)
    clock.tick(minutes=1)
    standing("Kamala", 1600)
    assert listed(client.get("/leaderboard/?period=month"), "established") == [(1, "Kamala")]


def test_your_all_time_place_stands_in_for_a_month_without_a_match(client, clock):
    standing("Kamala", 1800)
    player = standing("Nimal", 1700)
    clock.tick(days=40)
    client.force_login(player)
    assert listed(client.get("/leaderboard/?period=month"), "own-place") == [(2, "Nimal")]


def test_each_game_has_a_board(client):
    standing("Nimal", 1700)
    standing("Kamala", 1600, players=2)
    assert listed(client.get("/leaderboard/?game=2"), "established") == [(1, "Kamala")]


def test_deleted_banned_and_generic_names_leave_the_board(client):
    delete_player(standing("Nimal", 1900))
    rename(standing("Kamala", 1800), "Guest")
    sanction(standing("Ruwan", 1700), Sanction.Kind.BAN, "Cheating", None)
    standing("<b>D'Silva", 1600)
    assert listed(client.get("/leaderboard/"), "established") == [(1, "&lt;b&gt;D&#x27;Silva")]


def test_htmx_gets_the_boards_alone_except_when_going_back(client):
    htmx = {"HX-Request": "true"}
    part = client.get("/leaderboard/?game=3", headers=htmx)
    assert part.text.strip().startswith('<div id="boards"')
    assert "HX-Request" in part["Vary"]
    back = client.get("/leaderboard/", headers={**htmx, "HX-History-Restore-Request": "true"})
    assert "<html" in back.text


@pytest.mark.parametrize("value", ["", "-1", "0", "9" * 5000, "x", "²", "%ED%A0%80", '"><b>'])
def test_a_mangled_address_still_shows_the_board(client, value):
    standing("Nimal", 1700)
    response = client.get(f"/leaderboard/?page={value}&new={value}&game={value}&period={value}")
    assert listed(response, "established") == [(1, "Nimal")]
    assert '"><b>' not in response.text


def test_the_lobby_shows_the_top_players_and_the_bar_your_rating(client):
    client.force_login(standing("Nimal", 1612))
    page = client.get("/").text
    assert "<small>1612</small>" in page
    assert "<b>1612</b>" in page


def test_the_number_of_queries_does_not_grow_with_the_board(client):
    def queries():
        with CaptureQueriesContext(connection) as made:
            client.get("/leaderboard/")
        return len(made)

    client.force_login(standing("Nimal", 1500))
    queries()
    few = queries()
    for number in range(50):
        standing(f"Kamala {number}", 1400 + 5 * number, provisional=number % 2)
    assert queries() == few
