from dataclasses import replace

import pytest

from accounts.models import Player, Sanction
from accounts.services import sanction
from games.board.forms import TableForm, setup_as_fields
from games.engine import OPTIONS, PRESETS, Rules
from games.lobby.views import opening
from games.tables.models import Status, Table
from games.tables.services import seating
from games.tables.services.seating import Setup
from tests.cast import Party, named
from tests.reading import between, browser_of, told, words

pytestmark = pytest.mark.usefixtures("db", "clock")

ONE_PRESS = ("/play/now/", "/play/friends/", "/play/computer/")


def filled(**changes):
    """The form as a browser posts it, which leaves an unticked box out."""
    fields = setup_as_fields(Setup()) | changes
    return {name: value for name, value in fields.items() if value is not False}


def opened(response):
    return Table.objects.get(code=response.url.split("/")[2])


def test_one_press_makes_an_invite_only_table_with_the_last_rules_and_clock_which_it_shows():
    nimal = browser_of("Nimal")
    assert "Standard · 30 s a turn" in words(nimal.get("/").text)
    table = opened(nimal.post("/play/friends/"))
    assert (table.rules, table.listed, table.turn_clock) == (Rules(), False, 30)

    nimal.post("/new/", filled(half_court=True, listed=True, turn_clock=60, pace="quick"))
    assert "rules: Standard · Half court · 60 s a turn · Quick" in words(nimal.get("/").text)
    table = opened(nimal.post("/play/friends/"))
    assert (table.rules, table.listed, table.turn_clock) == (Rules(half_court=True), False, 60)
    assert table.pace == "quick"
    assert table.host.name == "Nimal"


def test_play_now_opens_a_listed_table_and_seats_the_next_player_at_it():
    table = opened(browser_of("Nimal").post("/play/now/"))
    assert table.listed
    assert "Start now" in between(table, "Nimal")
    assert "Keep waiting" in between(table, "Nimal")
    assert opened(browser_of("Kamala").post("/play/now/")) == table


@pytest.mark.parametrize("option", OPTIONS)
def test_the_form_takes_every_value_of_every_option(option):
    for value in OPTIONS[option]:
        form = TableForm({name: str(each) for name, each in filled(**{option: value}).items()})
        assert form.is_valid()
        assert form.rules == replace(Rules(), **{option: value})


@pytest.mark.parametrize("players", [4, 3, 2])
def test_a_table_is_made_as_chosen(players):
    chosen = filled(players=players, shuffle="automatic", turn_clock=60, watchable=False)
    table = opened(browser_of("Nimal").post("/new/", chosen))
    assert table.rules == Rules.parse({"players": players, "shuffle": "automatic"})
    assert (table.turn_clock, table.watchable) == (60, False)


def test_the_last_table_and_the_last_match_against_the_computer_are_both_remembered():
    nimal, traditional = browser_of("Nimal"), PRESETS["traditional"].spelled_out()
    nimal.post("/new/", filled(**traditional, turn_clock=15))
    nimal.post("/computer/", filled(players=2, level="expert"))

    assert nimal.get("/new/").context["form"].initial.items() >= traditional.items()
    assert "Expert · Two players" in words(nimal.get("/").text)
    table = opened(nimal.post("/play/computer/"))
    assert (table.rules.players, table.seats.get(number=1).level) == (2, "expert")


def test_a_small_game_does_not_change_the_house_rules_offered_for_four():
    nimal = browser_of("Nimal")
    nimal.post("/new/", filled(players=3))
    assert nimal.get("/new/").context["form"].initial == setup_as_fields(Setup()) | {"players": 3}


def test_a_remembered_choice_that_no_longer_exists_is_forgotten():
    nimal = browser_of("Nimal")
    Player.objects.update(table_defaults={"version": 1, "computer": filled(level="wizard")})
    assert opened(nimal.post("/play/computer/")).seats.get(number=1).level == "club"


def test_playing_the_computer_starts_at_once_in_private_with_no_clock():
    table = opened(browser_of("Nimal").post("/play/computer/"))
    assert (table.status, table.practice, table.turn_clock) == (Status.PLAYING, True, 0)
    assert browser_of("Nimal").get(table.get_absolute_url()).status_code == 200
    for stranger in ("Kamala", None):
        assert browser_of(stranger).get(table.get_absolute_url()).status_code == 403


@pytest.mark.parametrize(
    "bad", [{"target": "21"}, {"target": "9" * 5000}, {"players": "5"}, {"ties": "\0"}]
)
def test_a_bad_choice_is_shown_with_the_rest_of_the_form_kept(bad):
    response = browser_of("Nimal").post("/new/", filled(preset="simple", **bad))
    assert list(response.context["form"].errors) == list(bad)
    assert 'class="errorlist"' in response.text
    assert 'value="simple" checked' in response.text
    assert not Table.objects.exists()


def test_a_listed_table_needs_a_clock():
    response = browser_of("Nimal").post("/new/", filled(listed=True, turn_clock=0))
    assert "A listed table must have a turn clock." in response.text
    assert not Table.objects.exists()


@pytest.mark.parametrize("path", [*ONE_PRESS, "/new/", "/computer/"])
def test_neither_the_nameless_nor_the_banned_open_a_table(path):
    sanction(named("Nimal"), Sanction.Kind.BAN, "Abuse", None)
    assert 'name="name"' in browser_of().post(path, filled(level="club"), follow=True).text
    assert told(browser_of("Nimal").post(path, filled(level="club"), follow=True))
    assert not Table.objects.exists()


@pytest.mark.parametrize("path", ONE_PRESS)
def test_following_a_link_opens_no_table(path):
    assert browser_of("Nimal").get(path).status_code == 405


def test_an_address_can_open_only_so_many_tables_an_hour(monkeypatch, clock):
    monkeypatch.setattr(opening, "TABLES_BY_ADDRESS", replace(opening.TABLES_BY_ADDRESS, times=2))
    for name in ("Nimal", "Kamala"):
        browser_of(name).post("/play/friends/")
    refused = browser_of("Ruwan").post("/play/friends/", follow=True)
    assert told(refused) == ["Too many tries. Please wait a while and try again."]
    assert opened(browser_of("Ruwan", REMOTE_ADDR="192.0.2.7").post("/play/friends/"))
    clock.tick(hours=1)
    assert opened(browser_of("Ruwan").post("/play/friends/"))


def test_a_refusal_is_explained_and_costs_the_address_nothing(monkeypatch):
    monkeypatch.setattr(opening, "TABLES_BY_ADDRESS", replace(opening.TABLES_BY_ADDRESS, times=1))
    monkeypatch.setattr(seating, "MOST_SEATS", 1)
    Party(1)
    refused = browser_of("Nimal").post("/play/friends/", follow=True)
    assert told(refused) == ["You have seats at too many tables. Leave one first."]
    assert opened(browser_of("Kamala").post("/play/friends/"))


def test_the_host_changes_the_table_and_the_choice_is_remembered():
    party, nimal = Party(2), browser_of("Nimal")
    chosen = filled(target=5, turn_clock=15, listed=True, watchable=False)
    assert nimal.post(f"/t/{party.code}/setup/", chosen).status_code == 204

    shown = words(between(party, "Kamala"))
    for part in ("Listed in the lobby", "Tokens to win: 5", "clock 15 s", "spectators Off"):
        assert part in shown
    assert "Use my last choice" not in nimal.get(f"/t/{party.code}/setup/").text
    assert "Use my last choice" in nimal.get(f"/t/{Party(1).code}/setup/").text


@pytest.mark.parametrize(
    ("name", "started", "changes", "reason"),
    [
        ("Kamala", False, {}, "Only the host can do that."),
        ("Nimal", True, {}, "This table has started its match."),
        ("Nimal", False, {"players": 2}, "A table keeps its number of seats."),
    ],
)
def test_a_refused_change_says_why_and_changes_nothing(name, started, changes, reason):
    party = Party(2).start() if started else Party(2)
    response = browser_of(name).post(f"/t/{party.code}/setup/", filled(target=3, **changes))
    assert reason in response.text
    assert party.row.rules == Rules()
    assert named(name).table_defaults == {}


def test_a_visitor_who_presses_a_button_gives_a_name_and_carries_on():
    visitor = browser_of()
    asked = visitor.post("/play/computer/", follow=True)
    assert 'action="/play/computer/"' in asked.text
    table = opened(visitor.post("/play/computer/", {"name": "Nimal", "arriving": 1}))
    assert table.host.name == "Nimal"
    assert "/elsewhere/" not in browser_of().get("/account/name/?then=/elsewhere/").text
