"""The house rules in records: every mix of them, and their notation."""

import json
from itertools import product
from random import Random

import pytest

from games.engine import OPTIONS, view
from games.records import Move, as_text, replay, verify, write_record
from tests.engine.playouts import random_match, random_rules, redeal_unseen
from tests.engine.positions import SWEEP, SWEPT, stacked

SWITCHES = [option for option, values in OPTIONS.items() if values == (True, False)]


def check_a_match(rng, **options):
    match = random_match(random_rules(rng, players=4, **options), rng)
    record = write_record(match.states[0], "ABCD", map(Move, match.actions))
    assert replay(as_text(record).encode()).results == match.states[-1].results
    for state in match.states[::5]:
        seat = rng.choice([0, 1, 2, 3, None])
        assert view(redeal_unseen(state, seat, rng), seat) == view(state, seat)


def test_a_match_under_every_mix_of_switches_replays_and_hides_what_it_should():
    for seed, mix in enumerate(product((False, True), repeat=len(SWITCHES))):
        check_a_match(Random(seed), target=3, **dict(zip(SWITCHES, mix, strict=True)))


def checked(*deals, hands=SWEPT, **rules):
    """Seat 3 deals each, so all but the last must be thrown in."""
    record = {"format": "omi-record", "version": 1, "rules": rules}
    record["deals"] = [{"dealer": 3, "deck": stacked(hands), "actions": each} for each in deals]
    return verify(json.dumps(record).encode())


def test_a_missing_answer_to_half_court_is_no():
    for after in ([0, "play", "7S"], [2, "close", "no"]):
        actions = [[0, "trump", "S"], [1, "half", "no"], after]
        assert checked(actions, half_court=True, partner_close=True)["ok"]
    assert checked([[0, "trump", "D"]], [], half_court=True)["ok"]


def test_a_deals_actions_end_with_the_deciding_trick():
    trick = [[3, "play", "AC"], [0, "play", "7S"], [2, "play", "AD"]]
    actions = [[0, "trump", "H"], [3, "half", "yes"], [3, "trump", "S"], *trick]
    rules = {"half_court": True, "stop_when_decided": True}
    assert checked(actions, **rules)["deals"] == [{"tricks": [1, 0], "award": [3, 0]}]
    assert checked([*actions, [0, "play", "8S"]], **rules)["action"] == 6


@pytest.mark.parametrize("place", [4, 9, "6", True, None])
def test_a_blind_call_is_a_number_from_five_to_eight(place):
    assert checked([[0, "blind", 6]], hands=SWEEP, blind_trump=True)["ok"]
    assert "5 to 8" in checked([[0, "blind", place]], blind_trump=True)["error"]


def test_a_set_of_boards_has_no_deal_after_its_last():
    match = random_match(random_rules(rng := Random(0), players=4, boards=3), rng)
    record = write_record(match.states[0], "ABCD", map(Move, match.actions))
    assert verify(as_text(record).encode())["score"] == list(match.states[-1].score)
    record["rules"]["boards"] = 2
    assert "already over" in verify(as_text(record).encode())["error"]
