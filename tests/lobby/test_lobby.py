import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Sanction
from accounts.services import sanction
from games.tables.services import seating
from tests.cast import Party, named, wait
from tests.duplicate.playing import Solo
from tests.reading import browser_of, region, told, usable, words

pytestmark = pytest.mark.usefixtures("db", "clock")


def lobby_of(name=None):
    return browser_of(name).get("/").text


def test_a_visitor_sees_the_tables_and_one_name_field():
    party = Party(2, listed=True)
    page = lobby_of()
    assert page.count('name="name"') == 1
    assert usable(page) == ["boards"]
    assert party.row.name in words(region(page, "open-tables"))


def test_a_player_has_one_press_for_a_new_table_and_no_name_field():
    page = lobby_of("Nimal")
    assert usable(page) == ["new-table", "boards"]
    assert 'name="name"' not in page


def test_an_open_table_shows_who_sits_there_and_its_rules():
    Party(2, listed=True, rules={"preset": "traditional", "honour": True}, turn_clock=15)
    shown = words(region(lobby_of(), "open-tables"))
    assert (
        "Nimal , Kamala Traditional · Honour play · 15 s a turn 2 seats free Take a seat" in shown
    )


@pytest.mark.parametrize(("watchable", "offer"), [(True, "Watch"), (False, "Wait for a seat")])
def test_a_running_table_is_listed_apart(watchable, offer):
    party = Party(3, listed=True, watchable=watchable).start()
    page = lobby_of()
    assert party.code not in region(page, "open-tables")
    assert words(region(page, "running-tables")).endswith(offer)
    assert words(region(page, "crowd")) == "3 playing now"


def test_an_invite_only_table_is_shown_to_nobody_else():
    assert Party(2).code not in lobby_of("Ruwan")


def test_a_table_with_nobody_seated_leaves_the_lobby_however_often_it_is_looked_at():
    party = Party(1, listed=True)
    browser_of("Nimal").post(f"/t/{party.code}/leave/")
    assert browser_of("Kamala").get(f"/t/{party.code}/").status_code == 200
    assert party.code not in lobby_of()


def test_the_list_is_bounded_and_its_queries_do_not_grow(monkeypatch):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            lobby_of()
        return len(captured)

    monkeypatch.setattr("games.lobby.listing.MOST_OPEN", 3)
    monkeypatch.setattr("games.lobby.listing.MOST_RUNNING", 2)
    Party(1, listed=True), Party(1, listed=True).start()
    few = queries()
    for _ in range(3):
        Party(1, listed=True), Party(1, listed=True).start()
    fullest = Party(3, listed=True)

    assert queries() == few
    page = lobby_of()
    assert page.count('<li id="table-') == 5
    assert fullest.code in page


def test_take_a_seat_seats_in_one_press():
    party = Party(1, listed=True)
    response = browser_of("Kamala").post(f"/t/{party.code}/sit/")
    assert response.url == f"/t/{party.code}/"
    assert party.names() == ["Nimal", "Kamala", None, None]


def test_a_seat_that_has_just_gone_gets_a_message():
    party = Party(2, listed=True, rules={"players": 2})
    response = browser_of("Ruwan").post(f"/t/{party.code}/sit/", follow=True)
    assert told(response) == ["This table is full."]


def test_a_visitor_who_takes_a_seat_is_asked_for_a_name_at_that_table():
    party = Party(1, listed=True)
    response = browser_of().post(f"/t/{party.code}/sit/", follow=True)
    assert f'name="next" value="/t/{party.code}/"' in response.text


def test_the_lobby_leads_back_to_a_match_before_any_held_seat():
    playing, waiting = Party(1).start(), Party(1)
    page = lobby_of("Nimal")
    assert f'primary" href="/t/{playing.code}/">Back to your match' in page
    assert page.index(playing.code) < page.index(f'/t/{waiting.code}/">Back to the table')


def test_boards_in_progress_are_called_so_and_hold_no_seat_once_they_end():
    boards = Solo("Nimal")
    assert words(region(lobby_of("Nimal"), "held")).startswith("Boards Your match is in progress.")
    boards.play_out()
    assert words(region(lobby_of("Nimal"), "held")) == ""


def test_a_held_seat_is_offered_until_it_is_released(clock):
    party = Party(1, connected=False)
    wait(clock, minutes=9)
    assert party.code in lobby_of("Nimal")
    wait(clock, minutes=2)
    assert party.code not in lobby_of("Nimal")


def test_leaving_twice_or_an_unknown_table_is_harmless():
    party, kamala = Party(2), browser_of("Kamala")
    for code in (party.code, party.code, "nosuchcode"):
        assert kamala.post(f"/t/{code}/leave/").url == "/"
    assert party.names() == ["Nimal", None, None, None]


def test_a_banned_players_lobby_opens_no_socket():
    assert "ws-connect" in lobby_of("Nimal")
    sanction(named("Nimal"), Sanction.Kind.BAN, "Abuse", None)
    page = lobby_of("Nimal")
    assert "ws-connect" not in page
    assert usable(page) == []


def test_a_result_with_a_reopened_seat_is_an_open_table():
    party = Party(2, listed=True, rules={"target": 1}).start()
    party.play_out()
    seating.leave(party.id, party.ids[1])
    assert "3 seats free" in words(region(lobby_of(), "open-tables"))


def test_a_full_table_at_its_result_is_not_in_play():
    party = Party(listed=True, rules={"target": 1}).start()
    party.play_out()
    assert party.code not in lobby_of()


def test_an_open_home_page_stops_saying_that_a_lost_seat_is_held(clock):
    Party(1, listed=True, connected=False)
    nimal = browser_of("Nimal")
    assert 'hx-get="/play/seats/"' in nimal.get("/").text
    assert "being held" in nimal.get("/play/seats/").text
    wait(clock, 30)
    assert words(nimal.get("/play/seats/").text) == ""


def test_on_an_empty_site_a_visitor_sees_the_ways_to_play_and_no_empty_list():
    page = lobby_of()
    assert all(way in words(page) for way in ("Play now", "Play the computer", "New table"))
    for empty in ("open-tables", "running-tables", "leaders"):
        assert " hidden" in region(page, empty).partition(">")[0]
