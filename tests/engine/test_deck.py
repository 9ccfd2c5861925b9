"""The shuffles against the figures that correct models of them give."""

from collections import Counter
from itertools import pairwise
from math import comb, factorial
from random import Random
from statistics import fmean

import pytest

from games.engine import DECK, SUITS, Action, Verb, deal_from
from games.engine.cards import of_suit
from games.engine.deck import WELL_MIXED, chop, cut, meter, riffle, uniform, wash
from games.engine.tricks import following, winning
from tests.engine.positions import do, fresh, trick, verbs

PLACES = tuple(range(32))


def repeated(gesture, times, deck, rng):
    for _ in range(times):
        deck = gesture(deck, rng)
    return deck


def suit_pairs(deck):
    return sum(above[1] == below[1] for above, below in pairwise(deck))


def rising_sequences(deck):
    found_at = sorted(PLACES, key=deck.__getitem__)
    return 1 + sum(later < earlier for earlier, later in pairwise(found_at))


def decks_with(sequences):
    """How many orders of 32 cards have so many rising sequences: an Eulerian number."""
    return sum((-1) ** k * comb(33, k) * (sequences - k) ** 32 for k in range(sequences))


def pile_after_random_play(rng):
    """Without the engine's states, which would take ten times as long."""
    deck, trump, leader, pile = uniform(DECK, rng), rng.choice(SUITS), 0, []
    hands = [list(deck[seat::4]) for seat in range(4)]
    for _ in range(8):
        cards = []
        for place in range(4):
            hand = hands[(leader + place) % 4]
            cards.append(rng.choice(following(hand, trick(cards[0]) if cards else ())))
            hand.remove(cards[-1])
        leader = winning(trick(" ".join(cards), leader), trump).seat
        pile += cards
    return tuple(pile)


@pytest.fixture(scope="module")
def piles():
    rng = Random(1)
    return [pile_after_random_play(rng) for _ in range(2500)]


@pytest.mark.parametrize(
    ("riffles", "distance"), [(4, 0.929), (5, 0.597), (6, 0.322), (7, 0.164), (8, 0.084)]
)
def test_riffles_approach_uniform_as_bayer_and_diaconis_found(riffles, distance):
    # After riffles, an order's chance depends only on its rising sequences, so the distance
    # between the two distributions of that count is the distance between the shuffles.
    rng, samples = Random(riffles), 4000
    seen = Counter(rising_sequences(repeated(riffle, riffles, PLACES, rng)) for _ in range(samples))
    gaps = [seen[count] / samples - decks_with(count) / factorial(32) for count in range(1, 33)]
    assert sum(map(abs, gaps)) / 2 == pytest.approx(distance, abs=0.02)


@pytest.mark.parametrize(
    ("gesture", "times", "pairs"),
    [(chop, 0, 15.0), (chop, 3, 13.4), (riffle, 1, 10.3), (riffle, 2, 8.1), (riffle, 3, 7.2),
     (uniform, 1, 7.0)],
)  # fmt: skip
def test_a_lazy_shuffle_leaves_neighbours_of_one_suit(piles, gesture, times, pairs):
    rng = Random(2)
    mean = fmean(suit_pairs(repeated(gesture, times, pile, rng)) for pile in piles)
    assert mean == pytest.approx(pairs, abs=0.2)


def test_a_second_of_washing_leaves_clumps_and_ten_seconds_do_not(piles):
    rng = Random(3)
    assert fmean(suit_pairs(wash(pile, 10, rng)) for pile in piles[:1000]) > 10
    assert fmean(suit_pairs(wash(pile, 100, rng)) for pile in piles[:1000]) == pytest.approx(
        7.0, abs=0.2
    )


def test_a_long_wash_carries_the_top_card_anywhere_and_a_short_one_does_not():
    def mean_depth(strokes):
        rng = Random(4)
        return fmean(wash(PLACES, strokes, rng).index(0) for _ in range(1000))

    assert mean_depth(10) < 8
    assert mean_depth(100) == pytest.approx(15.5, abs=1)


def test_a_chop_puts_any_inner_packet_on_top():
    rng = Random(5)
    chops = {chop(PLACES, rng) for _ in range(6000)}
    assert chops == {
        PLACES[top:bottom] + PLACES[:top] + PLACES[bottom:]
        for bottom in range(2, 32)
        for top in range(1, bottom)
    }


@pytest.mark.parametrize(
    ("place", "reached"), [(10, {8, 9, 10, 11, 12}), (1, {1, 2, 3}), (31, {29, 30, 31})]
)
def test_a_cut_slips_by_up_to_two_cards(place, reached):
    rng = Random(6)
    cuts = {cut(PLACES, place, rng) for _ in range(100)}
    assert cuts == {PLACES[at:] + PLACES[:at] for at in reached}


def test_the_meter_depends_on_the_gestures_alone_and_stops_at_full():
    riffled, washed = Action(0, Verb.RIFFLE), Action(0, Verb.WASH, "10")
    assert meter([]) == 0
    assert 0 < meter([Action(0, Verb.CHOP)]) < meter([riffled]) < meter([riffled] * 6) < WELL_MIXED
    assert meter([riffled] * 7) == meter([washed] * 10) == meter([washed] * 50) == WELL_MIXED


def test_redeals_come_as_often_as_chance_says():
    rng, deals, short, poor = Random(7), 15_000, 0, 0
    table = fresh(number_card_redeal=True)
    for _ in range(deals):
        state = deal_from(table, uniform(DECK, rng))
        poor += "reshuffle" in verbs(state, 0)
        longest = max(SUITS, key=lambda suit: len(of_suit(state.deal.hands[0], suit)))
        short += bool(do(state, 0, "trump", longest).results)
    # Three standard errors.
    assert short / deals == pytest.approx(0.0437, abs=0.005)
    assert poor / deals == pytest.approx(0.0506, abs=0.0054)
