"""Whole matches of random legal play, made without a server."""

import time
from collections.abc import Iterator
from random import Random

from games import engine
from games.engine import YES, Action, Phase, Rules, State, Verb
from games.engine.deck import uniform, with_outcome


def to_the_last_card(state: State, rng: Random) -> Iterator[Action]:
    """The actions that lead from `state` to the card that decides the match."""
    while state.winner is None:
        [seat, *_] = engine.awaited(state) or (None,)
        legal = engine.legal_actions(state, seat)
        if state.deal.phase is Phase.SHUFFLE:
            action = Action(seat, Verb.SHUFFLE)
        else:
            action = rng.choice([action for action in legal if action.argument != YES])
        action = with_outcome(action, state.deal.deck, rng)
        yield action
        state = engine.apply(state, action)


def replay_speed(matches: int = 50) -> tuple[float, float]:
    """Actions a second, and milliseconds a match."""
    rng, rules = Random(0), Rules()
    openings = [engine.start(rules, uniform(rules.deck, rng), 0) for _ in range(matches)]
    logs = [list(to_the_last_card(opening, rng)) for opening in openings]
    began = time.process_time()
    for state, actions in zip(openings, logs, strict=True):
        for action in actions:
            state = engine.apply(state, action)
    seconds = time.process_time() - began
    return sum(map(len, logs)) / seconds, 1000 * seconds / matches
