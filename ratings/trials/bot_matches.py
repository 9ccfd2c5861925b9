"""Whole matches between equal bots."""

from collections.abc import Iterator
from random import Random

from games import bots, engine
from games.engine import Action, Phase, Rules, State, Verb
from games.engine.deck import with_outcome


def opening(rules: Rules, rng: Random) -> State:
    return engine.start(rules, rules.deck, rng.randrange(rules.players))


def played(state: State, rng: Random) -> Iterator[tuple[Action, State]]:
    """Each action of `club` bots and the state that it leads to, until the match is won."""
    while state.winner is None:
        action = with_outcome(_action(state, rng), state.deal.deck, rng)
        state = engine.apply(state, action)
        yield action, state


def _action(state: State, rng: Random) -> Action:
    awaited = engine.awaited(state)
    if not awaited:
        return engine.legal_actions(state, None)[0]
    seat = awaited[0]
    if state.deal.phase in (Phase.SHUFFLE, Phase.CUT):
        return Action(seat, Verb.SHUFFLE if state.deal.phase is Phase.SHUFFLE else Verb.DECLINE)
    action = bots.choose(engine.view(state, seat), bots.Level.CLUB, rng)
    assert action is not None
    return action
