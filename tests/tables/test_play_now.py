"""Play now always deals, and puts people together."""

import pytest

from accounts.services import block
from games.bots import Level
from games.engine import Phase
from games.matches.lineup import Unrated
from games.matches.refusal import Refused
from games.matches.steps import Ending
from games.tables.models import FORMAT_VERSION, Status, Table
from games.tables.services import hosting, locking, practice, seating
from tests.cast import Party, named, wait

pytestmark = pytest.mark.usefixtures("db", "clock")


class Found(Party):
    """The table to which Play now sends somebody, who opens its page."""

    def __init__(self, name, address="", connected=True):
        self.me = named(name).pk
        self.id, self.sockets = seating.play_now(self.me, address).pk, {}
        if connected:
            self.connect(self.me)


def next_deal(party):
    """What the timer does while a deal's score is on show."""
    rounds = party.game.state.rounds
    party.play_until(lambda game: game.state.rounds > rounds)
    locking.tend(party.id)


@pytest.mark.parametrize("people", [1, 2, 4])
def test_cards_are_dealt_in_time_though_nobody_does_anything(clock, people):
    table, *_ = (Found(f"Visitor {n}") for n in range(people))
    wait(clock, 4)
    assert table.row.status == Status.WAITING
    wait(clock, 7)
    assert table.game.state.deal.phase is Phase.TRUMP
    assert sum(not control.bot for control in table.game.controls) == people


def test_keep_waiting_stops_only_your_own_countdown_and_anybody_may_start_now(clock):
    first = Found("Nimal")
    seating.keep_waiting(first.id, first.me)
    wait(clock, 60)
    assert (first.row.status, first.table.fills_at) == (Status.WAITING, None)
    second = Found("Kamala")
    assert first.table.fills_at is not None
    seating.sit(first.id, named("Ruwan").pk)
    with pytest.raises(Refused, match="Only the host"):
        hosting.start(first.id, named("Ruwan").pk)
    hosting.start(first.id, second.me)
    assert first.game.state.deal.phase is Phase.TRUMP


def test_eight_fill_two_tables_before_any_page_has_loaded():
    tables = [Found(f"Visitor {n}", connected=False).id for n in range(8)]
    assert tables == [tables[0]] * 4 + [tables[4]] * 4
    assert Table.objects.count() == 2


def test_somebody_who_stepped_back_is_joined_and_holds_nobody_up(clock):
    first = Found("Nimal")
    first.disconnect(first.me)
    wait(clock, 12)
    assert Found("Kamala").id == first.id
    wait(clock, 11)
    assert first.row.status == Status.PLAYING
    assert "Nimal" not in first.names()
    first.connect(first.me)
    next_deal(first)
    assert "Nimal" in first.names()


def test_a_free_seat_at_a_result_is_taken_and_the_silent_do_not_delay_the_cards(clock):
    party = Party(3, listed=True).start()
    with locking.sitting_at(party.id) as sitting:
        sitting.finish(Ending.AGREED)
    seating.want_rematch(party.id, party.host)
    assert Found("Sunil").id == party.id
    wait(clock, 11)
    assert party.row.status == Status.PLAYING
    assert [each.name for each in party.table.lineup if not each.level] == ["Nimal", "Sunil"]


@pytest.mark.parametrize("rules", [{"players": 2}, {"honour": True}])
def test_only_four_players_and_the_usual_rules_will_do(rules):
    assert Party(1, listed=True, rules=rules).id != Found("Sunil").id


def test_nobody_is_sent_to_a_table_that_is_on_hold():
    party = Party(1, listed=True)
    Table.objects.update(format_version=FORMAT_VERSION + 1)
    assert seating.play_now(named("Kamala").pk).pk != party.id


def test_during_your_own_match_it_leads_back_there_but_not_to_practice():
    party = Party(2).start()
    assert Found("Kamala").id == party.id
    alone = practice.open_practice(named("Sunil").pk, party.row.rules, Level.CLUB)
    assert Found("Sunil").id != alone.pk


def test_later_visitors_watch_and_take_the_bots_seats_at_the_next_deal(clock):
    host = Found("Nimal")
    wait(clock, 11)
    later = [Found(f"Visitor {n}", connected=n < 2) for n in range(4)]
    assert [each.id == host.id for each in later] == [True, True, True, False]
    assert host.table.seat_of(later[0].me) is None
    next_deal(host)
    assert [host.table.playing_seat(each.me) for each in later[:3]] == [1, 2, None]
    assert [bool(control.bot) for control in host.game.controls] == [False, False, False, True]
    assert host.table.unrated is Unrated.LATE_SEAT


def test_nobody_is_sent_to_a_match_that_is_nearly_over_switched_off_or_that_they_left():
    party = Party(2, listed=True).start()
    seating.leave(party.id, party.ids[1])

    def sent_there(name):
        found = Found(name, connected=False)
        seating.leave(found.id, found.me)
        return found.id == party.id

    assert (sent_there("Sunil"), sent_there("Kamala")) == (True, False)
    hosting.allow_late_seats(party.id, party.host, False)
    assert not sent_there("Sunil")
    hosting.allow_late_seats(party.id, party.host, True)
    party.play_until(lambda game: max(game.state.score) >= 8)
    assert party.row.status == Status.PLAYING
    assert not sent_there("Sunil")


def test_a_latecomer_is_not_stranded_when_the_only_player_goes(clock):
    host = Found("Nimal")
    wait(clock, 11)
    late = Found("Kamala")
    host.disconnect(host.me)
    wait(clock, 6)
    assert not host.game.paused
    seating.leave(host.id, host.me)
    wait(clock, 11)
    assert host.row.status == Status.PLAYING
    assert host.table.playing_seat(late.me) is not None


@pytest.mark.parametrize("blocker", ["Nimal", "Kamala"])
@pytest.mark.parametrize("seconds", [0, 11])
def test_a_block_by_either_keeps_two_apart(clock, blocker, seconds):
    (other,) = {"Nimal", "Kamala"} - {blocker}
    block(named(blocker).pk, named(other).pk)
    first = Found("Nimal")
    wait(clock, seconds)
    assert Found("Kamala").id != first.id


@pytest.mark.parametrize("until_the_next", ["deal", "match"])
def test_a_block_made_while_watching_keeps_two_apart(clock, until_the_next):
    host = Found("Nimal")
    wait(clock, 11)
    late = Found("Kamala")
    block(late.me, host.me)
    if until_the_next == "deal":
        next_deal(host)
    else:
        with locking.sitting_at(host.id) as sitting:
            sitting.finish(Ending.AGREED)
    assert (late.id, host.table.seat_of(late.me)) == (host.id, None)


@pytest.mark.parametrize("addresses", ["aabb", "abab", "abba", "abcb", "abac"])
def test_two_from_one_address_share_the_table_but_are_not_partners(addresses):
    found = [Found(f"Visitor {n}", address) for n, address in enumerate(addresses)]
    by_seat = {each.table.seat_of(each.me): at for each, at in zip(found, addresses, strict=True)}
    assert len({each.id for each in found}) == 1
    assert by_seat[0] != by_seat[2]
    assert by_seat[1] != by_seat[3]
