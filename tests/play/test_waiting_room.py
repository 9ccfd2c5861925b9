import re

import pytest

from games.bots import Level
from games.tables.services import hosting, seating
from tests.cast import Party, named, wait
from tests.reading import between, page_at, region, usable, words

pytestmark = pytest.mark.usefixtures("db", "clock")


def chair(html, place):
    return words(re.search(rf'<li class="chair \w+ {place}\b.*?</li>', html)[0])


def test_only_the_host_can_start_and_only_a_newcomer_can_sit():
    party = Party(2)
    assert usable(between(party, "Nimal")) == ["start"]
    assert usable(between(party, "Kamala")) == []
    assert usable(between(party, "Ruwan")) == ["sit"]
    assert "Waiting for Nimal to start" in between(party, "Kamala")


def test_each_player_sits_at_the_bottom_opposite_their_partner():
    shown = between(Party(4), "Kamala")
    assert [chair(shown, place) for place in ("south", "east", "north", "west")] == [
        "K Kamala you",
        "R Ruwan",
        "T Tharshini partner",
        "N Nimal Host",
    ]


def test_a_free_seat_says_whom_it_partners():
    assert chair(between(Party(1), "Kamala"), "north") == "+ Sit here with Nimal"


@pytest.mark.parametrize("players", [2, 3])
def test_a_small_game_has_its_own_seats_and_no_partners(players):
    shown = between(Party(2, rules={"players": players}), "Nimal")
    assert shown.count('<li class="chair') == players
    assert "partner" not in words(shown).lower()


def test_a_bot_shows_its_level_and_never_has_a_seated_players_name():
    party = Party(1, names=["kokis"])
    hosting.seat_bot(party.id, party.host, 1, Level.EXPERT)
    assert chair(between(party, "kokis"), "east") == "Aluwa Expert"


def test_the_seat_menus_are_the_hosts_alone():
    party = Party(2)
    menu = region(page_at(party, "Nimal"), "chair-menu-1")
    assert re.search(r'value="1 2">.{0,80}Make my partner', menu)
    assert f'data-removes="{party.ids[1]}"' in menu
    assert "data-removes" not in region(page_at(party, "Nimal"), "chair-menu-0")
    assert words(region(page_at(party, "Kamala"), "chair-menu-1")) == ""


def test_the_room_says_whether_the_match_will_be_rated():
    assert "Not rated: a side has only bots." in between(Party(1), "Nimal")
    assert "This match will be rated." in between(Party(2), "Nimal")


def test_the_rules_in_force_are_explained():
    shown = words(between(Party(1, rules={"ties": "single"}), "Kamala"))
    assert "Ties One at most Any number of ties carry just one token." in shown


def test_a_player_in_another_app_is_marked_away(clock):
    party = Party(2)
    party.disconnect(party.ids[1])
    wait(clock, 6)
    assert chair(between(party, "Nimal"), "east") == "K Kamala Away"


def test_a_full_listed_table_counts_down():
    party = Party(4, listed=True)
    assert f'data-until="{party.row.starts_at.isoformat()}"' in between(party, "Kamala")


def test_a_friend_can_take_a_bots_seat_at_a_full_table():
    party = Party(1, rules={"players": 2})
    hosting.seat_bot(party.id, party.host, 1, Level.CLUB)
    assert re.search(r'value="wait">.{0,120}data-action="sit"', between(party, "Kamala"))


def test_at_a_table_full_of_people_a_friend_can_wait():
    party = Party(2, rules={"players": 2})
    assert usable(between(party, "Ruwan")) == ["wait"]
    seating.wait_for_seat(party.id, named("Ruwan").pk)
    assert "Stop waiting" in between(party, "Ruwan")
    assert "Waiting for a seat: Ruwan" in words(between(party, "Nimal"))


def test_a_latecomer_is_told_of_the_lock_and_the_board_stays_uncovered():
    party = Party(2).start()
    page = page_at(party, "Ruwan")
    assert " hidden" in region(page, "between")
    door = region(page, "door")
    assert "locked" in door
    assert "Pick another table" in door
    assert usable(door) == ["wait"]
    assert " hidden" in region(page_at(party, "Kamala"), "door")


def test_a_latecomer_who_may_not_watch_can_still_wait():
    shown = between(Party(2, watchable=False).start(), "Ruwan")
    assert "no spectators" in shown
    assert usable(shown) == ["wait"]


@pytest.mark.parametrize("started", [False, True])
def test_a_removed_player_is_told_so_and_offered_no_seat(started):
    party = Party(2)
    hosting.remove_player(party.id, party.host, party.ids[1])
    page = page_at(party.start() if started else party, "Kamala")
    assert "You were removed from this table." in region(page, "between")
    assert not {"sit", "wait"} & set(usable(page))
