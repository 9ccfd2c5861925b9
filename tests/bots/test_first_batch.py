"""The blind call and half court, at each level and for the coach."""

from math import comb
from random import Random

import pytest

from games.bots import Level, Why, choose, half_court
from games.bots.advising import advise
from games.bots.kernels import position as at
from games.bots.knowledge import Knowledge
from games.bots.lines import BadLine
from games.bots.masks import NUMBERS
from games.engine import DECK, Action, Verb, view
from games.replays.judging import judge
from tests.bots.situations import answer, on_turn, sampled
from tests.engine.positions import LEVEL, SWEPT, called, dealt, do

COUNTING = [Level.CLUB, Level.EXPERT]
BOTH = {"preset": "simple", "blind_trump": True, "half_court": True}


def calling(first_four):
    cards = first_four.split()
    cards += [card for card in DECK if card not in cards]
    return dealt([" ".join(cards[n : n + 8]) for n in range(0, 32, 8)], blind_trump=True)


@pytest.mark.parametrize("level", COUNTING)
def test_four_low_single_cards_call_blind_and_a_long_suit_does_not(level):
    assert choose(on_turn(calling("7S 8H 7D 8C")), level, Random(0)).verb is Verb.BLIND
    assert answer(level, on_turn(calling("KH QH 8H AC"))) == "H"


@pytest.mark.parametrize("level", COUNTING)
def test_half_court_is_played_with_winners_only(level):
    assert answer(level, view(called(SWEPT, half_court=True), 1)) == "yes"
    assert answer(level, view(called(LEVEL, half_court=True), 1)) == "no"


def test_a_beginner_takes_neither_gamble():
    assert choose(on_turn(calling("7S 8H 7D 8C")), Level.BEGINNER, Random(0)).verb is Verb.TRUMP
    assert answer(Level.BEGINNER, view(called(SWEPT, half_court=True), 1)) == "no"


def test_the_chance_of_four_tricks_is_counted():
    assert half_court.prospect(("AS", "KS", "QS", "JS")) == (1, "S")
    without_the_ace = comb(27, 4) / comb(28, 4)
    assert half_court.prospect(("KH", "QH", "JH", "TH")) == (pytest.approx(without_the_ace**2), "H")


def test_the_expert_knows_who_holds_the_card_of_a_blind_call():
    state = do(dealt(LEVEL, blind_trump=True), 0, "blind", "6")
    callers = sampled(Knowledge(view(state, 1)), 30)[:, at.HAND]
    assert (callers >> NUMBERS["H"]["8H"] & 1).all()


def test_the_coach_marks_a_bad_gamble_and_a_missed_one():
    assert judge(calling("AH KH QH JH"), Action(0, Verb.BLIND, "7"), 0).better.argument == "H"
    assert judge(calling("7S 8H 7D 8C"), Action(0, Verb.BLIND, "7"), 0).better is None
    rash = judge(called(LEVEL, half_court=True), Action(1, Verb.HALF, "yes"), 0)
    assert (rash.better.argument, rash.reason.why) == ("no", Why.HALF_RISKY)
    timid = judge(called(SWEPT, "H", half_court=True), Action(1, Verb.HALF, "no"), 0)
    assert (timid.reason.why, timid.reason.percent) == (Why.HALF_LIKELY, 100)


def advised(seat, hand, *actions, **more):
    line = {"rules": BOTH, "seat": seat, "dealer": 3, "hand": hand.split(), "actions": [*actions]}
    return advise(line | more, Level.CLUB, 0)


def test_advice_takes_an_answer_that_the_seat_did_not_hear_for_a_no():
    call, yes = [0, "trump", "S"], [3, "half", "yes"]
    assert advised(3, "AH KH QH JH", call) == yes
    assert advised(3, "AH KH QH JH", call, yes) == [3, "trump", "H"]
    assert advised(0, "AS KS QS JS TS 9S 8S 7S", call)[:2] == [0, "play"]
    with pytest.raises(BadLine, match="for seat 1 to act"):
        advised(0, "AS KS QS JS", call)


def test_advice_after_a_blind_call_needs_the_card_that_the_caller_was_dealt():
    hand, call = "AS KS QS JS TS 9S 8S 7H", [0, "blind", 6]
    assert advised(0, hand, call, trump_card="9S")[:2] == [0, "play"]
    with pytest.raises(BadLine, match="trump_card"):
        advised(0, hand, call)
    with pytest.raises(BadLine, match="AD was dealt to the caller"):
        advised(0, hand, call, trump_card="AD")


def test_there_is_no_advice_once_a_deal_has_stopped():
    trick = [[1, "play", "7H"], [2, "play", "AH"], [0, "play", "8H"]]
    actions = [[0, "trump", "S"], [1, "half", "yes"], [1, "trump", "H"], *trick]
    assert advised(2, "AD KD QD", *actions)[:2] == [2, "play"]
    with pytest.raises(BadLine, match="deal is over"):
        advised(2, "AD KD QD", *actions, rules=BOTH | {"stop_when_decided": True})
