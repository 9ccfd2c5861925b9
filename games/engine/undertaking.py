"""Partner close and half court: who, if anybody, undertakes to win every trick alone."""

from games.engine.actions import YES, Action
from games.engine.copying import replace
from games.engine.dealing import second_batch
from games.engine.legal import awaited
from games.engine.state import OFFERS, Phase, State


def answer_offer(state: State, action: Action) -> State:
    """Take an answer. Once all have answered, the first yes in order from the caller has it."""
    if awaited(state):
        return state
    deal, caller = state.deal, state.rules.caller(state.deal.dealer)
    offer = OFFERS[deal.phase]
    asked = [(caller + place) % 4 for place in offer.places]
    lone = next((seat for seat in asked if Action(seat, offer.verb, YES) in deal.actions), None)
    if lone is None:
        state = replace(state, deal=replace(deal, phase=Phase.PLAY, turn=caller))
        return second_batch(state) if deal.stock else state
    deal = replace(deal, lone=lone, undertaking=offer)
    if offer.exchange:
        return replace(state, deal=replace(deal, phase=Phase.EXCHANGE, turn=deal.sitting_out))
    return replace(state, deal=replace(deal, phase=Phase.TRUMP, trump=None, turn=lone))
