"""A match that cannot be read is held untouched, and goes on when it can be."""

from contextlib import contextmanager

import pytest

from games.matches import history
from games.matches.lineup import Unrated
from games.matches.models import Entry, Match
from games.matches.refusal import Refused
from games.matches.steps import Ending
from games.tables.models import Motion, Status, Table
from games.tables.services import oversight, seating, votes
from games.tables.services.locking import tend
from tests.cast import Party, wait
from tests.reading import between, browser_of, words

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


def test_one_who_leaves_it_loses_nothing_and_a_bot_plays_on(party, monkeypatch):
    with a_bug(party, monkeypatch):
        seating.leave(party.id, party.ids[3])
    tend(party.id)
    assert party.game.controls[3].stand_in
    assert (party.game.rated, bool(party.play_out().unrated)) == (False, True)


def test_a_moderator_can_end_it(party, monkeypatch):
    match = party.match
    with a_bug(party, monkeypatch):
        oversight.abort(party.id)
    match.refresh_from_db()
    assert (match.ending, party.table.status) == (Ending.ABORTED, Status.WAITING)
