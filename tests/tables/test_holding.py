"""A match that cannot be read is held untouched, and goes on when it can be."""

from contextlib import contextmanager

import pytest

from games.chat.services import nudge
from games.matches import history
from games.matches.lineup import Unrated
from games.matches.models import Entry, Match
from games.matches.refusal import Refused
from games.matches.steps import Ending
from games.tables import quitting
from games.tables.models import Motion, Status, Table
from games.tables.services import oversight, seating, votes
from games.tables.services.locking import tend
from ratings.outcomes import Outcome, outcome_of
from tests.cast import Party, wait
from tests.duplicate.playing import Solo
from tests.reading import between, browser_of, told, words
from tests.tournaments.organising import referee
from tests.tournaments.test_online import begun, online

pytestmark = pytest.mark.usefixtures("db", "clock")


def restart():
    history._live.clear()


@contextmanager
def a_bug(party, monkeypatch):
    def advance(game, step):
        raise KeyError("ours")

    with monkeypatch.context() as patch:
        patch.setattr(history, "advance", advance)
        restart()
        yield


def newer(model, field, change):
    @contextmanager
    def fault(party, monkeypatch):
        rows = model.objects.filter(pk=party.id if model is Table else party.match.pk)
        before = rows.values_list(field, flat=True).get()
        rows.update(**{field: change(before)})
        yield
        rows.update(**{field: before})

    return fault


FAULTS = {
    "a bug": a_bug,
    "newer rules": newer(Match, "rules_version", lambda version: version + 1),
    "a newer log": newer(Match, "log_version", lambda version: 99),
    "an unknown rule": newer(Match, "options", lambda rules: rules | {"jokers": True}),
    "newer terms": newer(Match, "stored_terms", lambda terms: terms | {"version": 99}),
    "a newer table": newer(Table, "format_version", lambda version: version + 1),
}


@pytest.fixture
def party():
    party = Party(rules={"target": 2}, turn_clock=30).start()
    party.play_to_turn_of(0)
    return party


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_it_is_held_untouched_and_then_goes_on_with_a_whole_turn(party, clock, monkeypatch, fault):
    before, entries = party.game, Entry.objects.count()
    allowed = before.due_at - before.since
    with fault(party, monkeypatch):
        assert "This table is on hold." in words(between(party, "Nimal"))
        for _ in range(3):
            wait(clock, days=4)
        assert browser_of("Ruwan").get("/").status_code == 200
        assert (party.match.ended_at, Entry.objects.count()) == (None, entries)
        assert party.match.held_at
    assert "on hold" not in between(party, "Nimal")
    assert (party.game.state, party.game.due_at - clock.now) == (before.state, allowed)
    assert (party.play_out().ending, party.match.unrated) == (Ending.PLAYED, "")


def test_the_operator_is_told_once_and_nobody_can_act(party, clock, monkeypatch, caplog):
    with a_bug(party, monkeypatch):
        tend(party.id)
        wait(clock, 31)
        with pytest.raises(Refused, match="on hold"):
            votes.propose(party.id, party.host, Motion.END)
        with pytest.raises(Refused):
            nudge(party.id, party.ids[1], "")
    assert [each.levelname for each in caplog.records if "Holding" in each.message] == ["ERROR"]
    wait(clock, 31)
    assert party.match.held_at is None


def test_it_ends_when_every_player_has_left(party, monkeypatch):
    match = party.match
    with a_bug(party, monkeypatch):
        for player_id in party.ids:
            assert Match.objects.get(pk=match.pk).ended_at is None
            seating.leave(party.id, player_id)
    match.refresh_from_db()
    assert (match.ending, match.unrated) == (Ending.ABORTED, Unrated.ABORTED)


def test_one_who_leaves_it_loses_nothing_and_a_bot_plays_on(monkeypatch):
    party = Party(listed=True).start()
    party.play_rounds(2)
    monkeypatch.setattr(quitting, "FORGIVEN", 0)
    with a_bug(party, monkeypatch):
        seating.leave(party.id, party.ids[3])
    tend(party.id)
    assert party.game.controls[3].stand_in
    assert (party.game.rated, bool(party.play_out().unrated)) == (False, True)
    assert outcome_of(party.match, party.match.participants.get(number=3)) is Outcome.NONE
    assert quitting.wait_for(party.ids[3]) is None


def test_a_moderator_can_end_it(party, monkeypatch):
    match = party.match
    with a_bug(party, monkeypatch):
        oversight.abort(party.id)
    match.refresh_from_db()
    assert (match.ending, party.table.status) == (Ending.ABORTED, Status.WAITING)


def test_a_tournament_waits_for_it_and_has_it_played_again_if_it_is_ended(clock, monkeypatch):
    cup = online()
    party = begun(cup, "AB", clock)
    party.step()
    with a_bug(party, monkeypatch):
        assert "Back to Avurudu Cup" in words(between(party, "Aone"))
        wait(clock, days=1)
        referee()
        assert (cup.rounds, cup.table("AB").id) == ([["AB"]], party.id)
        oversight.abort(party.id)
        referee()
        assert cup.table("AB").id != party.id


def test_the_time_on_hold_is_added_to_a_tournaments_time_limit(clock, monkeypatch):
    party = begun(online(time_limit=10), "AB", clock)
    party.step()
    with a_bug(party, monkeypatch):
        tend(party.id)
        wait(clock, hours=1)
    tend(party.id)
    page = browser_of("Aone").get(f"/t/{party.code}/").text
    assert 'Last deal at <time datetime="2027-04-13T18:40' in page


def test_a_tournament_takes_a_result_that_cannot_be_shown(clock, monkeypatch):
    cup = online()
    party = begun(cup, "AB", clock)
    match = party.play_out()
    history.forget(party.game)
    with a_bug(party, monkeypatch):
        assert browser_of("Aone").get(f"/t/{party.code}/").status_code == 200
        referee()
    assert cup.json["rounds"][0][0]["score"] == match.score


def test_a_set_of_boards_that_was_left_on_hold_goes_on_from_the_same_card(monkeypatch):
    nimal = Solo("Nimal")
    before = nimal.play_to_turn_of(0)
    with a_bug(nimal, monkeypatch):
        seating.leave(nimal.id, nimal.player.pk)
        assert told(nimal.client.post("/daily/", follow=True)) == ["This table is on hold."]
    assert nimal.come_back().game.state == before.state
