import json
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from games.engine import OPTIONS, Phase
from games.records import Ending, Move, as_text, replay, verify, write_record
from tests.engine.playouts import random_match, random_rules

LATER = {"blind_trump": True, "half_court": True, "stop_when_decided": True}
NAMES = ["නිමල්", "D'Silva", '"<b>"', "தர்ஷினி"]


def played(seed, **fixed):
    rng = Random(seed)
    return random_match(random_rules(rng, **fixed), rng)


def record_of(match, stop=None, ending=None):
    opening = match.states[0]
    names = NAMES[: opening.rules.players]
    return write_record(opening, names, map(Move, match.actions[:stop]), ending)


@pytest.mark.parametrize("seed", range(25))
def test_every_record_written_verifies_wherever_the_match_stopped(seed):
    match = played(seed)
    last_in_each_phase = {state.deal.phase: stop for stop, state in enumerate(match.states[:150])}
    for stop in (*last_in_each_phase.values(), len(match.actions)):
        replayed, state = replay(as_text(record_of(match, stop)).encode()), match.states[stop]
        assert (replayed.results, replayed.winner) == (state.results, state.winner)
        if state.deal.phase not in (Phase.SHUFFLE, Phase.CUT):
            assert replayed.deal.actions == state.deal.actions


def test_a_record_names_the_players_and_spells_out_every_option():
    record = json.loads(as_text(record_of(played(1, players=4, target=1, **LATER))))
    assert record["players"] == NAMES
    assert set(record["rules"]) == {"preset", "players", *OPTIONS}


def test_a_record_tells_how_each_deck_was_shuffled():
    match = played(2, shuffle="by_hand", players=4, target=1)
    steps = record_of(match)["deals"][0]["shuffling"]
    assert [step[:2] for step in steps] == [[a.seat, a.verb] for a in match.actions[: len(steps)]]
    assert steps[-1][1] in ("cut", "decline", "insist")


def test_a_record_keeps_times_and_marks_what_a_bot_did_for_a_person():
    match, noon = played(3, shuffle="automatic", players=3), datetime(2027, 4, 13, 12, tzinfo=UTC)
    moves = [
        Move(action, noon + timedelta(seconds=1.5 * number), by_bot=number == 2)
        for number, action in enumerate(match.actions[:4])
    ]
    [deal] = write_record(match.states[0], NAMES[:3], moves)["deals"]
    assert deal["dealt_at"] == "2027-04-13T12:00:00+00:00"
    assert (deal["seconds"], deal["by_bot"]) == ([1.5, 3.0, 4.5], [1])


def test_an_early_ending_is_recorded_but_the_rules_name_no_winner():
    record = record_of(played(4, players=4), 20, Ending("agreed", winner=1))
    assert record["ending"] == {"reason": "agreed", "winner": 1}
    assert verify(as_text(record).encode())["winner"] is None
