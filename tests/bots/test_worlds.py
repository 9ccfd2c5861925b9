from collections import Counter
from random import Random

import numpy as np
import pytest

from games.bots.holders import holders
from games.bots.kernels import position as at
from games.bots.kernels.features import ROWS, SPAN, of_card, of_position
from games.bots.knowledge import Knowledge
from games.bots.masks import NUMBERS, cards_in, mask
from games.bots.simulation import short_of_trumps, trumps_held
from games.bots.worlds import possible_hands
from games.engine import Phase, view
from tests.bots.situations import GAMES, decisions, on_turn, sampled, seen
from tests.engine.positions import called, play


def plays(game, seed):
    return [(s, seat) for s, seat in decisions(game, seed) if s.deal.phase is Phase.PLAY]


def share_holding(worlds, seat, card, trump):
    return (worlds[:, seat] >> NUMBERS[trump][card] & 1).mean()


@pytest.mark.parametrize("game", GAMES)
def test_a_sampled_deal_agrees_with_all_that_the_seat_knows(game):
    for state, seat in plays(game, 2):
        known, deal = Knowledge(view(state, seat)), state.deal
        for world in sampled(known, 3).tolist():
            hands = [cards_in(world[at.HAND + each], deal.trump) for each in state.rules.seats]
            assert set(hands[seat]) == set(deal.hands[seat])
            to_draw = 0 if deal.undertaking else len(deal.stock)  # half court draws none
            assert (world[at.TURN], world[at.STOCK]) == (seat, to_draw)
            assert tuple(world[at.TAKEN :][: state.rules.sides]) == deal.taken
            pile = sum(1 << card for card in world[at.PILE :][:to_draw])
            cards = [card for hand in hands for card in hand] + list(cards_in(pile, deal.trump))
            assert len(cards) == len(set(cards))
            assert not mask(cards, deal.trump) & world[at.GONE]
            for other in known.others:
                assert len(hands[other]) == len(deal.hands[other])
                assert game == "two" or not {c[1] for c in hands[other]} & known.voids[other]


@pytest.mark.parametrize("seed", range(8))
def test_the_other_hand_of_two_is_never_ruled_out(seed):
    for state, seat in plays("two", seed):
        places = [h for h in holders(Knowledge(view(state, seat))) if h.seat is not None]
        hand = list(state.deal.hands[1 - seat])
        for place in sorted(places, key=lambda place: len(place.allowed)):
            for _ in range(place.room):
                hand.remove(next(card for card in hand if card in place.allowed))
        assert not hand


def test_the_trump_card_is_on_the_pile_and_then_with_the_first_winner():
    states = [state for state, _ in plays("two", 1)]
    deal = states[2].deal
    top = sampled(Knowledge(on_turn(states[0])), 20)[:, at.PILE + 15]
    assert set(top) == {NUMBERS[deal.trump][deal.trump_card]}
    worlds = sampled(Knowledge(view(states[2], 1 - deal.turn)), 20)
    assert share_holding(worlds, deal.turn, deal.trump_card, deal.trump) == 1


def test_every_deal_that_the_voids_allow_is_as_likely_as_another():
    # Seat 1 has no spades and seat 2 no clubs, and two of each are unseen, with two diamonds.
    played = "AS 7D 7S 8S AC 7C 8D 8C AH 7H 8H 9H KH TH JH QH KS 9D 9S TS KC 9C TD TC"
    known = Knowledge(seen(0, "AD KD", "H", played))
    hands = possible_hands(known, "H", 3000, np.random.default_rng(1))
    times = Counter(map(tuple, hands.tolist()))
    assert len(times) == 19
    # Chi-squared with 18 degrees of freedom passes 42 once in a thousand.
    assert sum((n - 3000 / 19) ** 2 / (3000 / 19) for n in times.values()) < 42


def test_the_caller_is_expected_to_be_long_in_trumps():
    worlds = sampled(Knowledge(seen(1, "7S 8S AH KH 7D 8D 7C 8C", "S", "AC")), 400)
    caller, partner, dealer = trumps_held(worlds[:, [0, 2, 3]]).mean(axis=0)
    assert caller > max(partner, dealer) + 0.5


def test_a_deal_that_would_have_been_thrown_in_is_not_sampled():
    hand = "AS KS QS JS TS 9S AH KH"
    with_redeal = seen(0, hand, "S", "", rules={"preset": "standard"})
    assert not short_of_trumps(sampled(Knowledge(with_redeal), 100)).any()
    assert short_of_trumps(sampled(Knowledge(seen(0, hand, "S", "")), 100)).any()


def test_a_player_who_let_a_trick_go_is_not_expected_to_hold_its_ace():
    worlds = sampled(Knowledge(seen(0, "AS QS JS 7D 8D 7C 8C", "S", "KH 7H 8H 9H")), 400)
    assert share_holding(worlds, 3, "AH", "S") < 0.15


def test_a_revoke_that_leaves_no_consistent_deal_still_gets_samples():
    hands = ("AS KS QS JS AH KH QH JH", "TS 9S TH 9H AD KD AC KC")
    hands += ("8S 8H QD JD TD QC JC TC", "7S 7H 9D 8D 7D 9C 8C 7C")
    state = play(called(hands, honour=True), "AH AD QD 9D")
    assert len(sampled(Knowledge(on_turn(state)), 10)) == 10


@pytest.mark.parametrize("game", ["simple", "alone", "three", "two"])
def test_the_networks_see_nothing_of_other_hands_and_stay_within_their_rows(game):
    for state, seat in plays(game, Random(game).randrange(99)):
        known = Knowledge(view(state, seat))
        features = set()
        for world in sampled(known, 4):
            options = at.choices(world)
            rows = of_position(world) + of_card(world, options.bit_length() - 1, options)
            assert [row // SPAN for row in rows] == list(range(ROWS // SPAN))
            features.add(rows)
        assert len(features) == 1
