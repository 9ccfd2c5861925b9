import pytest

from games.bots import Level
from games.engine import Phase, Rules, Verb
from games.matches.models import Match
from games.matches.refusal import Refused
from games.matches.services import moves
from games.tables.models import Status, Table
from games.tables.services import practice, seating
from tests.cast import Party, named, wait

pytestmark = pytest.mark.usefixtures("db", "clock")


def against_the_computer(**rules):
    party = Party(1)
    party.id = practice.open_practice(party.host, Rules.parse(rules), Level.BEGINNER).pk
    party.connect(party.host)
    return party


def first_deal(party):
    return party.play_until(lambda game: any(game.state.deal.hands)).state.deal


def test_it_starts_at_once_private_and_unrated_with_no_clock():
    party = against_the_computer()
    table = party.table
    assert (table.status, table.watchable, table.unrated) == (Status.PLAYING, False, "practice")
    assert [each.level for each in table.lineup] == [None, *[Level.BEGINNER] * 3]
    assert party.play_to_turn_of(0).due_at is None
    with pytest.raises(Refused):
        seating.wait_for_seat(party.id, named("Sunil").pk)


def test_only_a_match_against_the_computer_waits_between_deals():
    def next_deal(party):
        game = party.play_until(lambda game: game.state.deal.phase is Phase.SCORED)
        assert (game.due_at is None) == game.terms.solo
        return moves.play(game, 0, Verb.NEXT, "", game.prompt)

    assert next_deal(against_the_computer()).state.deal.number == 1
    with pytest.raises(Refused):
        next_deal(Party(1).start())


@pytest.mark.parametrize("rules", [{}, {"preset": "simple"}, {"players": 2}])
def test_restart_repeats_the_first_deal_and_leaves_no_replay_of_it(rules):
    party = against_the_computer(**rules)
    before = first_deal(party)
    party.play_rounds(1)
    practice.restart(party.id, party.host)
    after = party.game.state.deal
    assert (after.hands, after.stock, after.dealer) == (before.hands, before.stock, before.dealer)
    assert Match.objects.count() == 1


def test_a_new_match_deals_afresh():
    party = against_the_computer()
    before = first_deal(party)
    practice.new_match(party.id, party.host)
    assert first_deal(party).deck != before.deck


def test_neither_is_offered_at_an_ordinary_table():
    party = Party(2).start()
    for command in (practice.restart, practice.new_match):
        with pytest.raises(Refused):
            command(party.id, party.host)


def test_it_resumes_days_later(clock):
    party = against_the_computer()
    before = party.play_to_turn_of(0).state
    party.disconnect(party.host)
    wait(clock, 5)
    wait(clock, days=3)
    party.connect(party.host)
    assert (party.game.state, party.game.paused) == (before, None)


def test_a_new_one_takes_the_place_of_the_last():
    first, second = against_the_computer(), against_the_computer()
    statuses = Table.objects.filter(practice=True).values_list("pk", "status")
    assert dict(statuses) == {first.id: Status.CLOSED, second.id: Status.PLAYING}
