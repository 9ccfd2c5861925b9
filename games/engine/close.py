"""Partner close: one player undertakes to win all eight tricks alone."""

from games.engine.actions import YES, Action, Verb
from games.engine.cards import without
from games.engine.copying import replace
from games.engine.legal import awaited
from games.engine.state import Phase, State


def answer_close(state: State, action: Action) -> State:
    """Once all four have answered, the first yes in order from the caller plays alone."""
    if awaited(state):
        return state
    deal, caller = state.deal, state.rules.caller(state.deal.dealer)
    in_order = [(caller + place) % 4 for place in range(4)]
    lone = next((seat for seat in in_order if Action(seat, Verb.CLOSE, YES) in deal.actions), None)
    if lone is None:
        return replace(state, deal=replace(deal, phase=Phase.PLAY, turn=caller))
    partner = state.rules.partner(lone)
    return replace(state, deal=replace(deal, phase=Phase.EXCHANGE, lone=lone, turn=partner))


def give(state: State, action: Action) -> State:
    """The partner hands over two cards, and then the lone player hands two back."""
    deal, giver, cards = state.deal, action.seat, tuple(action.argument.split())
    assert giver is not None
    hands = list(deal.hands)
    hands[giver] = without(hands[giver], *cards)
    hands[(giver + 2) % 4] += cards
    deal = replace(deal, hands=tuple(hands), turn=deal.lone)
    if giver == deal.lone:
        deal = replace(deal, phase=Phase.TRUMP, trump=None)
    return replace(state, deal=deal)
