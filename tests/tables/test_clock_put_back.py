"""The computer's clock goes back an hour, and every wait still lasts as long as it should."""

from datetime import timedelta

import pytest

from games.chat import services as chat
from games.tables.models import Motion, Presence
from games.tables.services import presence, timekeeping, votes
from tests.cast import Party, wait

pytestmark = pytest.mark.django_db


@pytest.fixture
def party(clock):
    party = Party(turn_clock=30).start()
    party.play_rounds(1)
    party.play_to_turn_of(0)
    timekeeping.beat()
    return party


def put_back(clock):
    clock.tick(hours=-1)
    timekeeping.beat()


def test_a_turn_keeps_the_time_that_it_had_left_through_a_reconnection(party, clock):
    clock.tick(3)
    timekeeping.beat()
    put_back(clock)
    party.disconnect(party.ids[1])
    party.connect(party.ids[1])
    assert party.game.due_at == clock.now + timedelta(seconds=27)


def test_a_turn_that_began_on_the_new_time_loses_nothing(party, clock):
    clock.tick(hours=-1)
    party.step()
    timekeeping.beat()
    assert party.game.due_at == clock.now + timedelta(seconds=30)


@pytest.mark.parametrize("dropped_first", [True, False])
def test_a_dropped_player_is_away_and_then_stood_in_for_on_time(party, clock, dropped_first):
    if not dropped_first:
        clock.tick(hours=-1)
    party.disconnect(party.ids[1])
    clock.tick(hours=-dropped_first)
    timekeeping.beat()
    wait(clock, 4)
    assert not party.table.seats[1].away
    wait(clock, 1)
    assert party.table.seats[1].away
    wait(clock, 55)
    control = party.game.controls[1]
    assert (control.stand_in, control.absent_from) == (True, 1)


def test_a_vote_runs_out_on_time(party, clock):
    votes.propose(party.id, party.host, Motion.END)
    put_back(clock)
    wait(clock, 29)
    assert party.table.vote
    wait(clock, 1)
    assert not party.table.vote


def test_a_dead_workers_sockets_are_dropped_on_time(party, clock):
    presence.enrol("test", list(Presence.objects.all()))
    put_back(clock)
    clock.tick(11)
    presence.retire_the_silent()
    assert not Presence.objects.exists()


def test_nobody_is_told_for_an_hour_that_they_chat_too_quickly(party, clock):
    for word in ("one", "two", "three", "four", "five"):
        chat.say(party.id, party.host, word)
    put_back(clock)
    assert chat.say(party.id, party.host, "five").pk
