from functools import cache
from random import Random

import pytest
from endplay.dds import solve_board

from games.bots.knowledge import Knowledge
from games.bots.open_hand import final_tricks
from games.bots.solver import solve
from games.engine import Play, view
from games.engine.cards import without
from games.engine.tricks import beats, following
from tests.bots import dds
from tests.bots.situations import real_choices, sampled


def test_the_ace_kept_back_wins_the_second_trick():
    hands = [["7S", "AS"], ["TS", "9S"], ["KC", "KS"], ["QS", "QH"]]
    assert solve(hands, "D", 0) == {"7S": 2, "AS": 1}


def test_the_last_card_of_a_deal_wins_or_loses_its_trick():
    assert solve([[], [], [], ["7H"]], "H", 0, ["AS", "KS", "QS"]) == {"7H": 1}
    assert solve([[], [], [], ["7D"]], "H", 0, ["AS", "KS", "QS"]) == {"7D": 0}


@pytest.mark.parametrize("played", range(4))
def test_every_legal_card_has_the_value_that_dds_gives(played):
    rng = Random(played)
    for cards in [*range(2, 9), 8] * 30:
        position = dds.random_position(rng, cards, played)
        assert solve(*position) == dds.values(solve_board(dds.as_deal(*position))), position


def test_searching_only_the_counts_that_pay_differently_gives_the_same_pay():
    payoffs = [-3, -2, -2, -2, 0, 1, 1, 1, 3]
    for state, seat in real_choices("simple", 4)[1:]:
        sight = view(state, seat)
        worlds, cards = sampled(Knowledge(sight), 5), [play.argument for play in sight.legal]
        exact, rough = (
            final_tricks(sight, worlds, cards),
            final_tricks(sight, worlds, cards, payoffs),
        )
        assert [payoffs[n] for n in rough.flat] == [payoffs[n] for n in exact.flat]


@cache
def duel(mover, other, led, trump):
    """By brute force: the mover's tricks, for each card."""
    found = {}
    for card in following(mover, [Play(0, led)] if led else []):
        rest = without(mover, card)
        if led is None:
            found[card] = len(mover) - max(duel(other, rest, card, trump).values())
        elif beats(card, led, trump):
            found[card] = 1 + max(duel(rest, other, None, trump).values(), default=0)
        else:
            found[card] = len(rest) - max(duel(other, rest, None, trump).values(), default=0)
    return found


@pytest.mark.parametrize("seed", range(6))
def test_the_two_player_ending_is_solved_exactly(seed):
    endings = [(s, seat) for s, seat in real_choices("two", seed) if len(s.deal.tricks) >= 10]
    assert endings
    for state, seat in endings:
        sight, deal = view(state, seat), state.deal
        led = deal.trick[0].card if deal.trick else None
        expected = duel(deal.hands[seat], deal.hands[1 - seat], led, deal.trump)
        found = final_tricks(sight, sampled(Knowledge(sight), 1), list(expected))
        assert list(found[:, 0] - deal.taken[seat]) == list(expected.values())
