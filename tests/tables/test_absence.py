from datetime import timedelta

import pytest
from django.db import OperationalError

from accounts.services import delete_player
from games.engine import Phase, Verb
from games.matches.models import Match
from games.matches.refusal import Refused
from games.matches.services import moves
from games.matches.steps import Ending, Pause
from games.tables import quitting
from games.tables.models import Presence, Status
from games.tables.services import hosting, presence, seating, timekeeping, upkeep
from tests.cast import Party, named, wait

pytestmark = pytest.mark.usefixtures("db", "clock")


def leavers(match):
    return dict(match.participants.exclude(left_at=None).values_list("number", "absent_from"))


def away(party):
    return [sitter.away for sitter in party.table.seats]


def test_nobody_sees_a_reload(clock):
    party = Party().start()
    before = party.game
    party.disconnect(party.ids[1])
    wait(clock, 4)
    assert not any(away(party))
    party.connect(party.ids[1])
    wait(clock, 4)
    assert not any(away(party))
    assert party.game == before


def test_an_old_tab_timing_out_changes_nothing(clock):
    party = Party().start()
    party.connect(party.ids[1])
    party.disconnect(party.ids[1])
    wait(clock, minutes=5)
    assert not any(away(party))
    assert not party.game.controls[1].stand_in


def test_two_players_drop_at_once_and_both_return(clock):
    party = Party().start()
    party.disconnect(party.ids[1], party.ids[2])
    wait(clock, 5)
    assert away(party) == [False, True, True, False]
    party.connect(party.ids[1])
    party.connect(party.ids[2])
    assert not any(away(party))


def test_a_bot_stands_in_after_a_minute_until_the_seat_is_taken_back(clock):
    party = Party().start()
    party.disconnect(party.ids[1])
    wait(clock, 59)
    assert not party.game.controls[1].stand_in
    wait(clock, 1)
    game = party.play_to_turn_of(1)
    assert party.step().last.by == "stand_in"
    party.connect(party.ids[1])
    game = party.play_to_turn_of(1)
    with pytest.raises(Refused, match="Take your seat back"):
        moves.play(game, 1, Verb.PLAY, game.state.deal.hands[1][0], game.prompt)
    seating.take_back(party.id, party.ids[1])
    assert party.game.due_at == clock.now + timedelta(seconds=30)
    assert party.step().last.by == "person"


def test_with_the_clock_off_no_bot_stands_in_unasked(clock):
    party = Party(turn_clock=0).start()
    party.disconnect(party.ids[1])
    wait(clock, hours=1)
    assert not party.game.controls[1].stand_in


def test_a_player_has_left_once_a_stand_in_has_played_two_whole_deals(clock):
    party = Party().start()
    party.play_rounds(1)
    party.play_to_turn_of(1)
    party.disconnect(party.ids[1])
    wait(clock, 60)
    party.play_rounds(3)
    assert leavers(party.match) == {}
    party.play_rounds(4)
    assert leavers(party.match) == {1: 1}


def test_an_absence_begins_when_the_socket_closed_not_when_the_bot_sat_down(clock):
    party = Party().start()
    party.play_rounds(1)
    clock.tick(1)
    party.disconnect(party.ids[1])
    clock.tick(10)
    party.play_rounds(2)
    wait(clock, 50)
    assert party.game.controls[1].absent_from == 1


def test_when_one_player_quits_the_others_play_on_with_a_bot():
    party = Party(rules={"target": 6}).start()
    party.play_rounds(2)
    seating.leave(party.id, party.ids[3])
    assert party.table.playing_seat(party.ids[3]) is None
    match = party.play_out()
    assert (match.ending, match.unrated, leavers(match)) == (Ending.PLAYED, "", {3: 2})
    assert party.names()[3] is None


def test_a_match_that_everybody_has_left_is_over():
    party = Party(1).start()
    seating.leave(party.id, party.host)
    assert party.match.ending == Ending.ABANDONED


@pytest.mark.parametrize(("returns_after", "left"), [(179, []), (180, [1])])
def test_a_player_away_at_the_end_has_three_minutes_to_return(clock, returns_after, left):
    party = Party(rules={"target": 1}).start()
    party.disconnect(party.ids[1])
    wait(clock, 5)
    party.play_out()
    assert not Match.objects.settled().exists()
    wait(clock, returns_after)
    party.connect(party.ids[1])
    assert list(leavers(Match.objects.settled().get())) == left


def test_a_player_whose_worker_lost_its_lease_as_the_match_ended_has_not_left(clock):
    party = Party(rules={"target": 1}).start()
    sockets = list(Presence.objects.all())
    party.disconnect(party.ids[1])
    wait(clock, 5)
    party.play_out()
    presence.enrol("test", sockets)
    wait(clock, 1)
    wait(clock, minutes=3)
    assert leavers(Match.objects.settled().get()) == {}


def test_a_departure_that_could_not_be_saved_is_noticed_later(clock, monkeypatch):
    def fail(sitting):
        raise OperationalError

    party = Party(1).start()
    with monkeypatch.context() as patch:
        patch.setattr(upkeep, "tend", fail)
        with pytest.raises(OperationalError):
            party.disconnect(party.host)
    presence.enrol("test", [])
    wait(clock, 0)
    wait(clock, 5)
    assert party.game.paused is Pause.EMPTY


def test_two_players_who_have_left_do_not_pass_the_hosting_back_and_forth():
    party = Party(2, rules={"target": 20}).start()
    while not all(control.left for control in party.game.controls[:2]):
        party.fall_due()
    party.connect(party.ids[1])
    assert not any(notice.key == "new_host" for notice in party.table.notices)


def test_with_nobody_present_the_match_pauses_and_the_clock_starts_afresh(clock):
    party = Party(2).start()
    party.play_to_turn_of(0)
    party.disconnect(*party.ids)
    wait(clock, 5)
    assert (party.game.paused, party.game.due_at) == (Pause.EMPTY, None)
    wait(clock, days=6)
    party.connect(party.host)
    assert party.game.due_at == clock.now + timedelta(seconds=30)
    assert not party.game.controls[1].stand_in


@pytest.mark.parametrize(("listed", "minutes"), [(True, 10), (False, 7 * 24 * 60)])
def test_an_empty_match_is_abandoned(clock, listed, minutes):
    party = Party(2, listed=listed).start()
    party.disconnect(*party.ids)
    wait(clock, 5)
    wait(clock, minutes * 60 - 1)
    assert party.table.status is Status.PLAYING
    wait(clock, 1)
    assert (party.match.ending, party.match.winner) == (Ending.ABANDONED, None)


def test_time_that_the_server_was_down_counts_against_nobody(clock):
    party = Party(listed=True).start()
    party.play_to_turn_of(0)
    party.disconnect(party.ids[1])
    clock.tick(10)
    timekeeping.beat()
    clock.tick(hours=3)
    timekeeping.beat()
    timekeeping.beat()
    assert party.game.due_at == clock.now + timedelta(seconds=20)
    wait(clock, 49)
    assert not party.game.controls[1].stand_in
    wait(clock, 1)
    assert party.game.controls[1].stand_in


def test_downtime_puts_back_the_clock_of_a_match_with_no_move_yet(clock):
    party = Party().start()
    timekeeping.beat()
    clock.tick(hours=3)
    timekeeping.beat()
    assert party.game.due_at == clock.now + timedelta(seconds=60)


def test_the_sockets_of_a_dead_worker_lapse(clock):
    party = Party(2).start()
    presence.enrol("test", list(Presence.objects.all()))
    clock.tick(11)
    presence.retire_the_silent()
    wait(clock, 0)
    wait(clock, 5)
    assert party.game.paused is Pause.EMPTY
    assert not presence.renew("test")


def test_a_late_friend_takes_a_bots_seat_between_deals_and_the_match_stays_rated():
    party, sunil = Party(2).start(), named("Sunil").pk
    party.connect(sunil)
    seating.wait_for_seat(party.id, sunil)
    party.play_to_turn_of(0)
    with pytest.raises(Refused, match="between deals"):
        hosting.hand_over(party.id, party.host, 2, sunil)
    party.play_until(lambda game: game.state.deal.phase is Phase.SCORED)
    hosting.hand_over(party.id, party.host, 2, sunil)
    assert (party.table.playing_seat(sunil), party.table.unrated) == (2, None)
    assert party.game.rated
    party.play_to_turn_of(2)
    assert party.step().last.by == "person"


def test_the_host_of_a_listed_table_does_not_pick_who_gets_a_seat():
    party, sunil = Party(2, listed=True).start(), named("Sunil").pk
    seating.wait_for_seat(party.id, sunil)
    with pytest.raises(Refused):
        hosting.hand_over(party.id, party.host, 2, sunil)


def test_quitting_in_the_free_rounds_again_and_again_earns_a_wait(clock):
    for _ in range(3):
        party = Party(2, listed=True).start()
        seating.leave(party.id, party.ids[1])
    with pytest.raises(Refused, match="5 min"):
        seating.play_now(party.ids[1])
    assert Party(2).names()[1] == "Kamala"
    clock.tick(minutes=5)
    assert seating.play_now(party.ids[1]).listed


def test_listing_an_invite_only_table_is_no_way_round_the_wait():
    for _ in range(3):
        party = Party(2, listed=True).start()
        seating.leave(party.id, party.host)
    party = Party(1)
    with pytest.raises(Refused, match="5 min"):
        hosting.configure(party.id, party.host, seating.Setup(listed=True))


def test_following_the_last_other_player_out_earns_no_wait(clock):
    for quitter in ("Kamala", "Ruwan", "Tharshini"):
        party = Party(2, listed=True, names=("Nimal", quitter)).start()
        seating.leave(party.id, party.ids[1])
        clock.tick(5)
        seating.leave(party.id, party.host)
    assert quitting.wait_for(party.host) is None


def test_the_wait_doubles_up_to_a_limit(clock):
    waits = [quitting.barred_until([clock.now] * quits) for quits in (2, 3, 4, 7, 30)]
    assert [until and (until - clock.now).seconds // 60 for until in waits] == [None, 5, 10, 80, 80]


def test_walking_out_on_bots_earns_no_wait():
    for _ in range(4):
        party = Party(1, listed=True).start()
        seating.leave(party.id, party.host)
    assert quitting.wait_for(party.host) is None


def test_deleting_an_account_mid_match_leaves_an_anonymous_seat_played_by_a_bot():
    party = Party(rules={"target": 1}).start()
    delete_player(party.players[0])
    assert (party.table.lineup[0].name, party.table.host_id) == ("", party.ids[1])
    assert party.play_out().ending == Ending.PLAYED
