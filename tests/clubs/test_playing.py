from datetime import UTC, datetime

import pytest

from games.board.forms import rules_as_fields
from games.clubs import presence
from games.clubs.models import Club
from games.clubs.services import nights
from games.engine import Rules
from games.notifications.models import Notification
from games.tables.models import Status
from games.tables.services import hosting, seating
from tests.cast import wait
from tests.clubs.family import ClubParty, Family

pytestmark = pytest.mark.django_db


def told(kind):
    return sorted(each.player.name for each in Notification.objects.filter(kind=kind))


def seat(family, number, who=None):
    return family.post(0, "seat/", round=number, players=who or family.ids)


def tables(family):
    return list(presence.open_tables(family.club).order_by("pk"))


def test_play_puts_members_together_and_starts_a_full_table(clock):
    family = Family(5)
    party = ClubParty(family.play(0, 1, 1, 2, 3))
    wait(clock, 6)
    assert (party.row.status, party.match.rules.target) == (Status.PLAYING, 1)
    assert family.play(2).pk == party.id != family.play(4).pk


def test_new_house_rules_open_a_new_table():
    family = Family(2)
    before = family.play(1)
    fields = rules_as_fields(Rules(target=5)) | {"turn_clock": 60, "players": 2}
    family.post(0, "settings/", part="rules", **fields)
    after = family.play(0)
    assert after != before
    assert (after.rules, after.turn_clock) == (Rules(target=5), 60)


def test_one_who_waits_on_the_clubs_page_is_taken_to_a_full_table_until_they_arrive():
    family = Family(4)
    table = family.play(0, 1, 2, 3)
    assert family.get(0).url == family.get(0).url == table.get_absolute_url()
    ClubParty(table)
    assert family.get(0).status_code == 200


@pytest.mark.parametrize("how", ["filled by hand", "started with bots"])
def test_one_who_stepped_back_is_called_however_the_table_gets_going(how):
    family = Family(4)
    party = ClubParty(family.play(0, 1))
    party.disconnect(family.ids[1])
    assert family.get(1).status_code == 200
    if how == "filled by hand":
        for player_id in family.ids[2:]:
            party.connect(player_id)
            seating.sit(party.id, player_id)
    party.start()
    assert family.get(1).url == f"/t/{party.code}/"
    assert told("club_seat") == ["Kamala"]


def test_one_who_agreed_to_a_rematch_and_stepped_back_is_called_to_it():
    family = Family(4)
    party = family.play_a_match()
    seating.want_rematch(party.id, family.ids[1])
    party.disconnect(family.ids[1])
    assert family.get(1).status_code == 200
    for player_id in family.ids:
        if party.row.status == Status.FINISHED:
            seating.want_rematch(party.id, player_id)
    assert family.get(1).url == f"/t/{party.code}/"


def test_a_sleeping_host_does_not_hold_up_a_round(clock):
    family = Family(4)
    seat(family, 1)
    party = ClubParty(*tables(family))
    party.disconnect(party.host)
    wait(clock, 6)
    hosting.start(party.id, party.ids[1])
    assert party.row.status == Status.PLAYING


def test_play_takes_a_bots_seat_at_a_result_and_is_not_kept_waiting_for_good(clock):
    family = Family(2)
    party = ClubParty(family.play(0)).start()
    party.play_out()
    assert family.play(1).pk == party.id
    party.connect(family.ids[1])
    wait(clock, 121)
    assert (party.row.status, party.row.host_id) == (Status.WAITING, family.ids[1])


def test_the_waiting_room_leads_back_to_the_club_and_offers_no_link_that_friends_cannot_open():
    family = Family(2)
    room = family.play(0).get_absolute_url()
    for browser in family.browsers:
        page = browser.get(room).text
        assert "Back to Perera Family" in page
        assert "Invite friends" not in page


def test_absent_members_are_told_once_that_a_table_needs_players(clock):
    family = Family(4)
    family.post(3, "settings/", part="mine")  # with the switch off
    family.play(0, 1)
    assert told("club_table") == ["Kamala", "Ruwan"]
    assert "Perera Family: Nimal is waiting" in family.browsers[2].get("/notifications/").text


def test_nine_play_three_rounds_and_read_the_tally(clock, django_capture_on_commit_callbacks):
    family, pairs, sitters, parties = Family(9), set(), set(), []
    for number in (1, 2, 3):
        seat(family, number)
        for last in parties:
            assert family.browsers[1].get(f"/t/{last.code}/").url == family.path
        parties = [ClubParty(table) for table in tables(family)]
        [out] = set(family.ids).difference(*(party.ids for party in parties))
        sitters.add(out)
        assert f"Sitting out round {number}" in family.get(family.ids.index(out)).text
        wait(clock, 6)
        for party in parties:
            pairs |= {frozenset(party.ids[side::2]) for side in (0, 1)}
            with django_capture_on_commit_callbacks(execute=True):
                party.play_out()
    assert (len(pairs), len(sitters)) == (12, 3)
    rows = [line.split(",") for line in family.csv(period="tonight")[1:]]
    assert sorted(int(row[1]) for row in rows) == [2] * 3 + [3] * 6
    assert sum(int(row[2]) for row in rows) == 12


def test_a_round_is_seated_once_and_calls_its_players():
    family = Family(5)
    Club.objects.update(bots_fill_in=True)
    seat(family, 1)
    assert seat(family, 1).request["PATH_INFO"].startswith("/t/")
    assert [table.seats.exclude(level="").count() for table in tables(family)] == [2, 1]
    assert family.get(4, "tally/").url.startswith("/t/")
    assert len(told("club_seat")) == 5


def test_seating_leaves_a_match_in_play_alone():
    family = Family(6)
    party = ClubParty(family.play(0, 1, 2, 3)).start()
    seat(family, 1)
    old, new = tables(family)
    assert (old.pk, old.status) == (party.id, Status.PLAYING)
    assert set(ClubParty(new).ids) == set(family.ids[4:])


def test_a_round_takes_two_members():
    family = Family(2)
    assert "A round seats 2" in seat(family, 1, family.ids[:1]).text
    assert not family.club.nights.exists()


def test_a_weekly_night_is_announced_once_each_week_across_summer_time(clock):
    family = Family(1)
    clock.now = datetime(2027, 10, 20, tzinfo=UTC)
    night = {"day": "2027-10-23", "at": "20:00", "zone": "Europe/London", "weekly": "on"}
    family.post(0, "settings/", part="night", **night)
    assert 'datetime="2027-10-24T00:30:00+05:30"' in family.get(0).text
    assert b"RRULE:FREQ=WEEKLY" in family.get(0, "night.ics").content
    for moment, count in [
        ((10, 23, 18, 44), 0),
        ((10, 23, 18, 45), 1),
        ((10, 23, 18, 50), 1),
        ((10, 30, 23, 0), 1),  # the site was down
        ((11, 6, 18, 50), 1),
        ((11, 6, 19, 50), 2),
    ]:
        clock.now = datetime(2027, *moment, tzinfo=UTC)
        nights.announce_due()
        assert len(told("club_night")) == count
    family.post(0, "unschedule/")
    assert family.get(0, "night.ics").status_code == 404


def test_a_single_night_cannot_be_in_the_past(clock):
    night = {"day": "2027-04-01", "at": "20:00", "zone": "Asia/Colombo"}
    assert "already passed" in Family(1).post(0, "settings/", part="night", **night).text
