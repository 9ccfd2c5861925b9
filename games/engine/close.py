"""Partner close's exchange of cards."""

from games.engine.actions import Action
from games.engine.cards import without
from games.engine.copying import replace
from games.engine.state import Phase, State
from games.engine.undertaking import answer_offer

answer_close = answer_offer  # its released name


def give(state: State, action: Action) -> State:
    """Pass two cards: first the partner to the lone player, who then hands two back."""
    deal, giver, cards = state.deal, action.seat, tuple(action.argument.split())
    assert giver is not None
    hands = list(deal.hands)
    hands[giver] = without(hands[giver], *cards)
    hands[(giver + 2) % 4] += cards
    deal = replace(deal, hands=tuple(hands), turn=deal.lone)
    if giver == deal.lone:
        deal = replace(deal, phase=Phase.TRUMP, trump=None)
    return replace(state, deal=deal)
