import pytest

from games.engine import Rules
from games.engine.deck import gathered
from games.matches.refusal import Refused
from games.tables.models import Status
from games.tables.services import hosting, seating
from tests.cast import Party, named, wait

pytestmark = pytest.mark.usefixtures("db", "clock")


def finished(people=4, **setup):
    party = Party(people, rules={"target": 1}, **setup).start()
    party.play_out()
    return party


def test_a_rematch_starts_when_everybody_has_opted_in_with_the_same_deck():
    party = finished()
    first, last_deal = party.match, party.game.state.deal
    for player in party.ids:
        assert party.match == first
        seating.want_rematch(party.id, player)
    assert party.match != first
    assert party.game.state.deal.deck == gathered(last_deal)


def test_the_host_cannot_start_a_rematch_for_the_others():
    party = finished(3)
    seating.want_rematch(party.id, party.ids[1])
    with pytest.raises(Refused, match="Not everybody"):
        party.start()


def test_a_change_of_rules_asks_everybody_again():
    party = finished(2)
    seating.want_rematch(party.id, party.ids[1])
    hosting.configure(party.id, party.host, seating.Setup(Rules.parse({"target": 20})))
    assert not party.table.seats[1].ready


def test_a_seat_that_is_given_up_reopens():
    party = finished()
    seating.leave(party.id, party.ids[3])
    for player in party.ids[:3]:
        seating.want_rematch(party.id, player)
    assert party.table.status is Status.WAITING
    seating.sit(party.id, named("Sunil").pk)
    assert party.names()[3] == "Sunil"


def test_the_result_stays_for_everyone_when_one_player_reloads(clock):
    party = finished()
    party.disconnect(party.host)
    wait(clock, 2)
    party.connect(party.host)
    assert (party.table.status, party.table.seat_of(party.host)) == (Status.FINISHED, 0)


def test_a_latecomer_who_waits_gets_a_bots_seat_at_the_next_match():
    party = Party(3, rules={"target": 1}).start()
    sunil = named("Sunil").pk
    party.connect(sunil)
    seating.wait_for_seat(party.id, sunil)
    assert party.table.seat_of(sunil) is None
    party.play_out()
    assert (party.table.seat_of(sunil), party.table.playing_seat(sunil)) == (3, None)
    for player in party.ids:
        seating.want_rematch(party.id, player)
    assert party.table.playing_seat(sunil) == 3


def test_one_silent_player_cannot_hold_up_a_listed_rematch(clock):
    party = finished(2, listed=True)
    seating.want_rematch(party.id, party.ids[1])
    wait(clock, 60)
    assert (party.table.status, party.table.host_id) == (Status.WAITING, party.ids[1])


def test_a_friend_who_ignores_the_rematch_gives_way_once_half_the_table_is_ready(clock):
    party = finished()
    seating.want_rematch(party.id, party.ids[1])
    wait(clock, minutes=30)
    assert (party.table.answer_by, None in party.names()) == (None, False)
    for player in party.ids[2:]:
        seating.want_rematch(party.id, player)
    wait(clock, 119)
    assert party.table.seat_of(party.host) == 0
    wait(clock, 1)
    assert (party.table.status, party.table.host_id) == (Status.WAITING, party.ids[1])
    seating.sit(party.id, party.host)
    assert party.table.seat_of(party.host) == 0


@pytest.mark.parametrize("people", [2, 4])
def test_players_idle_at_a_listed_result_give_way_to_a_newcomer(clock, people):
    party, sunil = finished(people, listed=True), named("Sunil").pk
    party.connect(sunil)
    seating.wait_for_seat(party.id, sunil)
    wait(clock, 119)
    assert party.table.status is Status.FINISHED
    wait(clock, 1)
    assert (party.table.status, party.table.host_id) == (Status.WAITING, sunil)


def test_looking_at_the_replay_keeps_the_seat(clock):
    party = finished(2, listed=True)
    party.disconnect(party.ids[1])
    assert seating.keep_seat(party.ids[1], party.match.pk) == party.row
    assert seating.keep_seat(named("Sunil").pk, party.match.pk) is None
    seating.want_rematch(party.id, party.host)
    wait(clock, minutes=5)
    assert party.table.seat_of(party.ids[1]) == 1
    wait(clock, minutes=5)
    assert party.table.seat_of(party.ids[1]) is None


def test_a_seat_is_no_longer_held_once_its_player_is_back_from_the_replay(clock):
    party = finished(2, listed=True)
    seating.keep_seat(party.host, party.match.pk)
    party.disconnect(party.host)
    party.connect(party.host)
    seating.want_rematch(party.id, party.ids[1])
    wait(clock, 60)
    assert party.table.seat_of(party.host) is None
