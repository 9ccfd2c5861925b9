import pytest

from games.bots import Level
from games.engine import DECK, Rules
from games.matches.lineup import Unrated
from games.matches.refusal import Refused
from games.tables.models import Status, Table
from games.tables.services import hosting, oversight, seating
from games.tables.services.seating import Setup
from tests.cast import Party, named, wait

pytestmark = pytest.mark.usefixtures("db", "clock")


def test_a_new_table_is_invite_only_with_one_shuffled_deck():
    table = Party(1).row
    assert (table.listed, table.turn_clock, table.rules) == (False, 30, Rules())
    assert sorted(table.deck.split()) == sorted(DECK)
    assert tuple(table.deck.split()) != DECK


def test_sitting_twice_takes_one_seat():
    party = Party(2)
    seating.sit(party.id, party.ids[1])
    assert party.names() == ["Nimal", "Kamala", None, None]


def test_a_player_moves_to_a_free_seat():
    party = Party(2)
    seating.sit(party.id, party.ids[1], 2)
    assert party.names() == ["Nimal", None, "Kamala", None]


@pytest.mark.parametrize(("number", "reason"), [(0, "taken"), (4, "no such seat")])
def test_a_seat_that_cannot_be_had_is_refused_and_nothing_changes(number, reason):
    party = Party(2)
    before = party.table
    with pytest.raises(Refused, match=reason):
        seating.sit(party.id, named("Sunil").pk, number)
    assert party.table == before


def test_a_full_table_says_so():
    with pytest.raises(Refused, match="full"):
        seating.sit(Party(4).id, named("Sunil").pk)


def test_a_table_locks_when_it_starts_and_bots_fill_the_empty_seats():
    party = Party(2).start()
    assert [each.level for each in party.table.lineup] == [None, None, Level.CLUB, Level.CLUB]
    with pytest.raises(Refused, match="started"):
        seating.sit(party.id, named("Sunil").pk)


def test_the_host_changes_who_partners_whom():
    party = Party(3)
    hosting.swap(party.id, party.host, 1, 2)
    hosting.swap(party.id, party.host, 0, 3)
    assert party.names() == [None, "Ruwan", "Kamala", "Nimal"]
    assert party.table.host_id == party.host


def test_the_host_adds_changes_and_removes_a_bot():
    party = Party(1)
    hosting.seat_bot(party.id, party.host, 2, Level.BEGINNER)
    hosting.seat_bot(party.id, party.host, 2, Level.EXPERT)
    assert party.table.seats[2].occupant.level is Level.EXPERT
    hosting.remove_bot(party.id, party.host, 2)
    assert party.table.seats[2] is None


def test_a_bot_cannot_unseat_a_person():
    party = Party(2)
    with pytest.raises(Refused):
        hosting.seat_bot(party.id, party.host, 1, Level.CLUB)
    with pytest.raises(Refused):
        hosting.remove_bot(party.id, party.host, 1)


def test_a_bot_never_has_a_seated_players_name():
    party = Party(1)
    hosting.seat_bot(party.id, party.host, 3, Level.CLUB)
    usual = party.names()[3]
    seating.sit(party.id, named(usual.upper()).pk)
    assert party.names()[3].casefold() != usual.casefold()
    assert len({each.name.casefold() for each in party.start().table.lineup}) == 4


def test_a_removed_player_cannot_rejoin():
    party = Party(2)
    hosting.remove_player(party.id, party.host, party.ids[1])
    for attempt in (seating.sit, seating.wait_for_seat):
        with pytest.raises(Refused, match="removed"):
            attempt(party.id, party.ids[1])


@pytest.mark.parametrize(
    "command",
    [
        hosting.start,
        lambda table, guest: hosting.swap(table, guest, 0, 1),
        lambda table, guest: hosting.seat_bot(table, guest, 2, Level.CLUB),
        lambda table, guest: hosting.remove_bot(table, guest, 2),
        lambda table, guest: hosting.remove_player(table, guest, named("Nimal").pk),
        lambda table, guest: hosting.configure(table, guest, Setup()),
        lambda table, guest: hosting.hand_over(table, guest, 2, guest),
    ],
)
def test_only_the_host_hosts(command):
    party = Party(2)
    with pytest.raises(Refused, match="Only the host"):
        command(party.id, party.ids[1])


def test_rules_cannot_change_during_a_match():
    party = Party(1).start()
    with pytest.raises(Refused, match="started"):
        hosting.configure(party.id, party.host, Setup(Rules.parse({"target": 1})))


@pytest.mark.parametrize(
    "setup", [Setup(listed=True, turn_clock=0), Setup(turn_clock=7), Setup(Rules(players=3))]
)
def test_an_impossible_setup_is_refused(setup):
    party = Party(1)
    with pytest.raises(Refused):
        hosting.configure(party.id, party.host, setup)


@pytest.mark.parametrize("started", [False, True])
def test_when_the_host_leaves_the_next_player_is_host(started):
    party = Party(3)
    if started:
        party.start()
    seating.leave(party.id, party.host)
    assert party.table.host_id == party.ids[1]


def test_a_table_with_nobody_seated_has_no_host_however_often_it_is_looked_at():
    party = Party(1, listed=True)
    hosting.seat_bot(party.id, party.host, 1, Level.CLUB)
    seating.leave(party.id, party.host)
    party.connect(party.host)
    assert (party.table.host_id, party.names()) == (None, [None] * 4)
    assert seating.play_now(named("Sunil").pk).pk != party.id


def test_an_invite_only_seat_is_held_for_ten_minutes(clock):
    party = Party(2)
    party.disconnect(party.ids[1])
    wait(clock, minutes=9, seconds=59)
    assert party.table.seats[1].away
    wait(clock, 1)
    assert party.table.seats[1] is None


def test_a_listed_seat_is_soon_given_up(clock):
    party = Party(2, listed=True)
    party.disconnect(party.ids[1])
    wait(clock, 30)
    assert party.table.seats[1] is None


def test_play_now_finds_the_fullest_open_table():
    Party(1, listed=True, names=["Sunil"])
    fuller = Party(2, listed=True)
    Party(3, names=["Meena", "Dilani", "Fathima"])
    assert seating.play_now(named("Ruwan").pk).pk == fuller.id
    assert seating.play_now(named("Ruwan").pk).pk == fuller.id
    assert fuller.names() == ["Nimal", "Kamala", "Ruwan", None]


def test_play_now_opens_a_listed_table_when_there_is_none():
    Party(4, listed=True).start()
    table = seating.play_now(named("Sunil").pk)
    assert (table.listed, table.host_id) == (True, named("Sunil").pk)


def test_a_full_listed_table_starts_after_a_countdown(clock):
    party = Party(4, listed=True)
    wait(clock, 4)
    assert party.table.status is Status.WAITING
    wait(clock, 1)
    assert party.table.status is Status.PLAYING


def test_the_countdown_stops_when_somebody_leaves(clock):
    party = Party(4, listed=True)
    seating.leave(party.id, party.ids[3])
    wait(clock, 10)
    assert (party.table.status, party.table.starts_at) == (Status.WAITING, None)


def test_a_full_invite_only_table_waits_for_its_host(clock):
    party = Party(4)
    wait(clock, hours=1)
    assert (party.table.status, party.table.host_id) == (Status.WAITING, party.host)


def test_an_idle_host_of_a_listed_table_is_replaced(clock):
    party = Party(2, listed=True)
    wait(clock, 80)
    hosting.seat_bot(party.id, party.host, 2, Level.CLUB)
    wait(clock, 89)
    assert party.table.host_id == party.host
    wait(clock, 1)
    assert party.table.host_id == party.ids[1]


def test_the_table_says_beforehand_whether_it_is_rated():
    party = Party(2)
    assert party.table.unrated is None
    hosting.swap(party.id, party.host, 1, 2)
    assert party.table.unrated is Unrated.BOT_SIDE
    assert Party(2, names=["Player", "Guest 2"]).table.unrated is Unrated.NOBODY_RANKED


def test_a_player_holds_only_so_many_seats():
    player = named("Nimal").pk
    for _ in range(seating.MOST_SEATS):
        seating.open_table(player, Setup())
    with pytest.raises(Refused, match="too many tables"):
        seating.open_table(player, Setup())
    assert Table.objects.count() == seating.MOST_SEATS


def test_a_closed_table_takes_nobody_and_is_cleared_after_a_month(clock):
    party, in_use = Party(2).start(), Party(1)
    match = party.match
    oversight.close(party.id)
    with pytest.raises(Refused, match="closed"):
        seating.sit(party.id, party.host)
    clock.tick(days=31)
    assert oversight.clear_dead_tables() == 1
    assert Table.objects.get().pk == in_use.id
    match.refresh_from_db()
    assert match.ending == "aborted"
