"""A table's pace, the tap on a deal's score, and the clock of one person with bots."""

import pytest

from games import engine
from games.bots import Level
from games.engine import Phase, Rules
from games.matches import history
from games.matches.refusal import Refused
from games.matches.steps import Ending, Pace
from games.tables.services import hastening, practice, seating
from tests.cast import Party, named

pytestmark = pytest.mark.django_db

EVERY_QUESTION = {"kapothi": "after_four", "partner_close": True, "half_court": True}


def pause(game):
    return (game.due_at - game.since).total_seconds()


def longest_deal(party, deals):
    """In seconds, from one shuffle to the next, with the person answering at once."""
    game, seconds = party.game, [0] * deals
    while game.state.deal.number < deals:
        awaited = engine.awaited(game.state)
        seconds[game.state.deal.number] += pause(game) if awaited != (0,) else 0
        game = party.step(game)
    return max(seconds)


def test_at_quick_a_whole_deal_against_bots_takes_at_most_twenty_seconds(clock):
    party = Party(1, rules=EVERY_QUESTION | {"target": 20}, pace=Pace.QUICK).start()
    assert 12 < longest_deal(party, 4) <= 20


@pytest.mark.parametrize(("name", "seconds"), [("relaxed", 3.2), ("normal", 2.2), ("quick", 1.0)])
def test_a_finished_trick_stays_for_its_time_times_omi_pace(clock, settings, name, seconds):
    settings.OMI_PACE = 2
    party = Party(1, pace=Pace(name)).start()
    game = party.play_until(
        lambda g: g.state.deal.tricks and not g.state.deal.trick and g.state.deal.turn
    )
    assert pause(game) == pytest.approx(2 * seconds)


def test_a_lone_player_changes_the_pace_at_once_and_their_next_match_begins_at_it(clock):
    party = Party(1).start()
    usual = pause(party.play_to_turn_of(2))
    hastening.set_pace(party.id, party.host, Pace.QUICK)
    assert pause(party.game) < usual / 2
    table = practice.open_practice(party.host, Rules(), Level.CLUB)
    assert history.load(table.match).pace is Pace.QUICK


def test_with_company_or_from_the_gallery_the_pace_stays():
    for party, player in (Party(2).start(), "Nimal"), (Party(1).start(), "Kamala"):
        with pytest.raises(Refused):
            hastening.set_pace(party.id, named(player).pk, Pace.QUICK)
        assert party.game.pace is Pace.NORMAL


def test_the_pause_on_a_score_ends_when_every_person_has_tapped_it(clock):
    party = Party(2).start()
    prompt = party.play_rounds(1).prompt
    for _ in range(2):
        hastening.tap_score(party.id, party.ids[0], prompt)
    assert pause(party.game) == 6
    hastening.tap_score(party.id, party.ids[1], prompt)
    assert party.game.state.deal.phase is Phase.SHUFFLE

    hastening.tap_score(party.id, party.ids[0], party.play_rounds(2).prompt)
    hastening.tap_score(party.id, party.ids[1], prompt)  # from a stale tab
    assert party.game.state.deal.phase is Phase.SCORED
    assert party.match.log_version == 1


def test_tapping_the_last_score_shows_the_result_and_a_tap_in_play_does_nothing(clock):
    party = Party(1, rules={"target": 1}).start()
    game = party.play_to_turn_of(0)
    hastening.tap_score(party.id, party.host, game.prompt)
    assert party.game.version == game.version
    hastening.tap_score(party.id, party.host, party.play_until(lambda g: g.state.over).prompt)
    assert party.match.ending == Ending.PLAYED


def test_a_score_does_not_wait_for_a_tap_from_somebody_who_has_left(clock):
    party = Party(2).start()
    hastening.tap_score(party.id, party.ids[0], party.play_rounds(1).prompt)
    seating.leave(party.id, party.ids[1])
    assert party.game.state.deal.phase is Phase.SHUFFLE


def test_one_person_with_bots_has_a_clock_only_while_somebody_waits_for_a_seat(clock):
    party, late = Party(1).start(), named("Kamala").pk
    assert party.play_to_turn_of(0).due_at is None
    clock.tick(minutes=5)
    party.connect(late)
    seating.wait_for_seat(party.id, late)
    assert (party.game.due_at - clock.now).total_seconds() == 30
    party.disconnect(late)
    assert party.game.due_at is None


def test_a_latecomer_who_takes_a_bots_seat_starts_the_clock_afresh_at_the_tables_pace(clock):
    party, late = Party(1, listed=True).start(), named("Kamala").pk
    hastening.set_pace(party.id, party.host, Pace.QUICK)
    party.play_to_turn_of(0, Phase.SHUFFLE)
    clock.tick(minutes=5)
    party.connect(late)
    seating.wait_for_seat(party.id, late)
    assert "Kamala" in party.names()
    assert (party.game.due_at - clock.now).total_seconds() == 60
    assert party.game.pace is Pace.NORMAL
