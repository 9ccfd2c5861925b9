"""Honour play: a revoke is allowed, and costs the deal if the other side catches it."""

from games.engine.actions import Action
from games.engine.cards import Card, in_order, of_suit
from games.engine.copying import replace
from games.engine.scoring import paid, played_out, scored
from games.engine.state import Challenge, Deal, Phase, Reason, Revoke, State


def revokes_after(deal: Deal, seat: int, card: Card) -> tuple[Revoke, ...]:
    """The deal's revokes, with this play if it is one."""
    held = of_suit(deal.hands[seat], deal.trick[0].card[1]) if deal.trick else ()
    if not held or card in held:
        return deal.revokes
    return (*deal.revokes, Revoke(seat, len(deal.tricks), card, in_order(held)[-1]))


def challenge(state: State, action: Action) -> State:
    assert action.seat is not None
    deal = state.deal
    seat, trick = map(int, action.argument.split())
    revoke = next((each for each in deal.revokes if (each.seat, each.trick) == (seat, trick)), None)
    challenges = (*deal.challenges, Challenge(action.seat, seat, trick, revoke))
    state = replace(state, deal=replace(deal, challenges=challenges))
    if revoke:
        return scored(state, *paid(Reason.REVOKE, state.rules.side(action.seat)))
    return after_last_card(state) if deal.phase is Phase.CHALLENGE else state


def after_last_card(state: State) -> State:
    """Score the deal, unless a side has yet to use its challenge."""
    if state.rules.honour and len(state.deal.challenges) < state.rules.sides:
        return replace(state, deal=replace(state.deal, phase=Phase.CHALLENGE, turn=None))
    return played_out(state)


def settle(state: State, action: Action) -> State:
    return played_out(state)
