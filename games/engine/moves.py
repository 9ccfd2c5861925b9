"""One action takes one state to the next."""

from collections.abc import Callable

from games.engine import close, dealing, honour, playing, undertaking
from games.engine.actions import Action, Verb
from games.engine.copying import replace
from games.engine.faults import check
from games.engine.state import State

_MOVES: dict[Verb, Callable[[State, Action], State]] = {
    **dict.fromkeys(dealing.DECK_VERBS, dealing.handle_deck),
    Verb.TRUMP: dealing.call_trump,
    Verb.BLIND: dealing.call_blind,
    Verb.RESHUFFLE: dealing.throw_in,
    Verb.HALF: undertaking.answer_offer,
    Verb.CLOSE: undertaking.answer_offer,
    Verb.GIVE: close.give,
    Verb.KAPOTHI: playing.answer_kapothi,
    Verb.CHALLENGE: honour.challenge,
    Verb.SETTLE: honour.settle,
    Verb.NEXT: dealing.next_deal,
}


def apply(state: State, action: Action) -> State:
    """The state after `action`. Raises `Illegal`, with the reason, if it is not legal."""
    check(state, action)
    if action.verb is Verb.PLAY:  # most actions are, so it notes itself and saves a copy
        return playing.play(state, action)
    if action.seat is not None and action.verb not in dealing.DECK_VERBS:
        state = replace(state, deal=replace(state.deal, actions=(*state.deal.actions, action)))
    return _MOVES[action.verb](state, action)
