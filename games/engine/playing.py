"""From the first lead to the last trick."""

from games.engine.actions import YES, Action
from games.engine.cards import without
from games.engine.copying import replace
from games.engine.honour import after_last_card, revokes_after
from games.engine.rules import Rules
from games.engine.scoring import awards_in_reach, played_out
from games.engine.state import Deal, Phase, State
from games.engine.tricks import Play, Trick, winning

ASKED_AFTER = {"after_six": 6, "after_four": 4}


def play(state: State, action: Action) -> State:
    rules, deal, seat, card = state.rules, state.deal, action.seat, action.argument
    assert seat is not None
    hands = list(deal.hands)
    hands[seat] = without(hands[seat], card)
    turn = (seat + 1) % rules.players
    if turn == deal.sitting_out:
        turn = (turn + 1) % rules.players
    deal = replace(
        deal,
        hands=tuple(hands),
        trick=(*deal.trick, Play(seat, card)),
        turn=turn,
        actions=(*deal.actions, action),
        revokes=revokes_after(deal, seat, card) if rules.honour else (),
    )
    if turn != deal.trick[0].seat:
        return replace(state, deal=deal)
    state = replace(state, deal=_take_trick(rules, deal))
    return stop_if_decided(state) if state.deal.hands[seat] else after_last_card(state)


def answer_kapothi(state: State, action: Action) -> State:
    announced_by = action.seat if action.argument == YES else None
    deal = replace(state.deal, phase=Phase.PLAY, announced_by=announced_by)
    return stop_if_decided(replace(state, deal=deal))


def stop_if_decided(state: State) -> State:
    """Score the deal now, if the table stops when no trick to come could change the award."""
    rules, deal = state.rules, state.deal
    if not rules.stop_when_decided or rules.honour or deal.phase is Phase.KAPOTHI:
        return state
    sweeping = 0 in deal.taken and deal.lone is None
    may_be_asked = sweeping and len(deal.tricks) < ASKED_AFTER.get(rules.kapothi, 0)
    return state if may_be_asked or len(awards_in_reach(state)) > 1 else played_out(state)


def _take_trick(rules: Rules, deal: Deal) -> Deal:
    winner = winning(deal.trick, deal.trump).seat
    tricks = (*deal.tricks, Trick(deal.trick, winner))
    taken = list(deal.taken)
    taken[rules.side(winner)] += 1
    hands, stock = list(deal.hands), deal.stock
    if rules.players == 2:  # the winner draws, then the loser
        hands[winner] += stock[:1]
        hands[1 - winner] += stock[1:2]
        stock = stock[2:]
    sweeping = max(taken) == len(tricks) == ASKED_AFTER.get(rules.kapothi)
    return replace(
        deal,
        phase=Phase.KAPOTHI if sweeping and deal.lone is None else Phase.PLAY,
        turn=winner,
        hands=tuple(hands),
        stock=stock,
        trick=(),
        tricks=tricks,
        taken=tuple(taken),
    )
