"""Deals to learn from. Seat 0 always calls and leads."""

from dataclasses import replace
from random import Random

import numpy as np

from games import bots, engine
from games.bots.calling import advised_trump, best_two, lone_trump, worst_two
from games.bots.kernels import position as at
from games.bots.kernels.position import Integers
from games.bots.masks import NUMBERS, mask
from games.bots.simulation import Variant, opening
from games.engine import Phase, Rules, State
from games.engine.cards import STRENGTH, Cards, of_suit, without
from games.engine.deck import uniform

RULES = {
    game: Rules.parse({"preset": "simple", "players": players})
    for game, players in zip(Variant, (4, 4, 3, 2), strict=True)
}
_BEGINNERS = 0.15
# Only a strong hand plays alone: the best of this many.
_LONE_DRAWS = 12


def dealt(game: Variant, rng: Random) -> tuple[list[Cards], Cards, str]:
    """The hands, the draw pile and the trump, at the first lead."""
    rules = RULES[game]
    deck = uniform(rules.deck, rng)
    if game is Variant.LONE:
        deck = max((uniform(deck, rng) for _ in range(_LONE_DRAWS)), key=_first_hand_strength)
    size = 10 if game is Variant.THREE else 8
    hands = [deck[seat * size : (seat + 1) * size] for seat in rules.seats]
    if game is Variant.TWO:
        return hands, deck[16:], deck[16][1]
    if game is Variant.LONE:
        ten = hands[0] + best_two(hands[2], None)
        hands[0], hands[2] = without(ten, *worst_two(ten)), ()
        return hands, (), lone_trump(hands[0])
    return hands, (), advised_trump(hands[0][:4] if game is Variant.FOUR else hands[0])


def _first_hand_strength(deck: Cards) -> int:
    hand = deck[:8]
    return 5 * len(of_suit(hand, lone_trump(hand))) + sum(STRENGTH[c] ** 2 for c in hand) // 7


def position_of(game: Variant, hands: list[Cards], pile: Cards, trump: str) -> Integers:
    position = opening(RULES[game], trump, 0, alone=game is Variant.LONE)
    position[at.HAND : at.HAND + len(hands)] = [mask(hand, trump) for hand in hands]
    position[at.STOCK] = len(pile)
    position[at.PILE : at.PILE + len(pile)] = [NUMBERS[trump][card] for card in reversed(pile)]
    return position


def played_by_people(game: Variant, rng: Random) -> tuple[Integers, Integers]:
    """An opening position and its cards, as club players and a few beginners play them."""
    hands, pile, trump = dealt(game, rng)
    state = _state(game, hands, pile, trump)
    levels = [bots.Level.BEGINNER if rng.random() < _BEGINNERS else bots.Level.CLUB for _ in hands]
    while (seat := state.deal.turn) is not None:
        action = bots.choose(engine.view(state, seat), levels[seat], rng)
        assert action is not None
        state = engine.apply(state, action)
    cards = [NUMBERS[trump][action.argument] for action in state.deal.actions]
    return position_of(game, hands, pile, trump), np.array(cards)


def _state(game: Variant, hands: list[Cards], pile: Cards, trump: str) -> State:
    rules = RULES[game]
    state = engine.start(rules, rules.deck, dealer=rules.players - 1)
    lone = 0 if game is Variant.LONE else None
    deal = replace(state.deal, hands=tuple(hands), stock=pile, trump=trump, lone=lone)
    return replace(state, deal=replace(deal, phase=Phase.PLAY, turn=0))
