"""Views for the bots to decide."""

from random import Random

import numpy as np

from games.bots import Level, choose
from games.bots.advising import read_view
from games.bots.knowledge import options
from games.bots.worlds import in_play, likely_hands
from games.engine import Phase, Play, Rules, apply, awaited, deal_from, start, view
from games.engine.deck import uniform
from games.engine.tricks import winning
from tests.engine.positions import answer_close

GAMES = {
    "simple": {"preset": "simple"},
    "standard": {},
    "traditional": {"preset": "traditional"},
    "house": {"kapothi": "after_four", "honour": True, "partner_close": True},
    "alone": {"preset": "simple", "partner_close": True},
    "blind": {"blind_trump": True, "partner_close": True, "stop_when_decided": True},
    "half": {"blind_trump": True, "half_court": True},
    "three": {"players": 3},
    "two": {"players": 2},
}


def decisions(game, seed):
    """Each state of a deal between club players, with the seat to act."""
    rules, rng = Rules.parse(GAMES[game]), Random(seed)
    deck = uniform(rules.deck, rng)
    state = deal_from(start(rules, deck, seed % rules.players), deck)
    while awaited(state):
        if game == "alone" and state.deal.phase is Phase.CLOSE:
            state = answer_close(state, rng.randrange(4))
        seat = awaited(state)[0]
        yield state, seat
        gambles = [each for each in view(state, seat).legal if _is_a_gamble(game, each)]
        state = apply(state, gambles[0] if gambles else choose(view(state, seat), Level.CLUB, rng))


def _is_a_gamble(game, action):
    return action.verb == game and action.argument != "no"


def real_choices(game, seed):
    return [(s, seat) for s, seat in decisions(game, seed) if len(options(view(s, seat))) > 1]


def seen(seat, hand, trump, played, **more):
    """Seat 0 called under the simple rules, and the cards were played in that order."""
    actions, turn, trick = [[0, "trump", trump]], 0, []
    for card in played.split():
        actions.append([turn, "play", card])
        trick.append(Play(turn, card))
        turn = (turn + 1) % 4
        if len(trick) == 4:
            turn, trick = winning(trick, trump).seat, []
    line = {"rules": {"preset": "simple"}, "seat": seat, "dealer": 3, "hand": hand.split()}
    return read_view(line | {"actions": actions} | more)


def answer(level, sight, seed=0):
    return choose(sight, level, Random(seed)).argument


def on_turn(state):
    return view(state, awaited(state)[0])


def sampled(known, number):
    generator = np.random.default_rng(0)
    return in_play(known, likely_hands(known, known.trump, number, generator), generator)
