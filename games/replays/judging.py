"""The coach's opinion of one decision. It runs in a search process, so it imports no Django."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random

from games import engine
from games.bots import Explanation, explain
from games.bots.knowledge import Knowledge, options
from games.engine import NO, SUITS, YES, Action, Phase, State, Verb, View
from games.engine.cards import STRENGTH

FIRST_LOOK, SECOND_LOOK = 96, 320
"""How many deals are sampled."""

_WORTH_A_SECOND_LOOK = 0.04
_BEYOND_CHANCE = 2  # standard errors
_EQUAL = 1e-9
_AS_GOOD = 0.02  # tokens: far less than the samples can tell apart
_SOLVED = (Verb.TRUMP, Verb.PLAY, Verb.KAPOTHI)


@dataclass(frozen=True, slots=True)
class Hindsight:
    """What every hand open would have shown."""

    argument: str  # the best card, suit or answer
    tricks: int  # more than the one chosen; 0 for a kapothi answer


@dataclass(frozen=True, slots=True)
class Opinion:
    loss: float = 0.0  # expected tokens
    better: Action | None = None
    reason: Explanation | None = None
    hindsight: Hindsight | None = None
    values: dict[Action, float] = field(default_factory=dict, hash=False)  # of every choice


def judge(state: State, action: Action, seed: int) -> Opinion | None:
    """Judge a decision; None if there was no choice. Only `hindsight` sees the other hands."""
    opinion = weigh(engine.view(state, action.seat), action, Random(seed))
    return opinion and replace(opinion, hindsight=hindsight(state, action))


def weigh(view: View, action: Action, rng: Random) -> Opinion | None:
    from games.bots.expert import evaluate  # loads numba, which the server never does

    kinds = _kinds(view)
    if action not in kinds or len(set(kinds.values())) == 1:
        return None
    first = {each: found.tokens for each, found in evaluate(view, rng, FIRST_LOOK).items()}
    if not first or max(first.values()) - min(first.values()) < _EQUAL:
        return None
    if max(first.values()) - first[action] < _WORTH_A_SECOND_LOOK:
        return Opinion(values=first)
    # Fresh deals: the ones that raised the suspicion would tend to confirm it.
    second = evaluate(view, rng, SECOND_LOOK)
    values = {each: found.tokens for each, found in second.items()}
    top = max(values.values())
    equals = {each.argument: each for each in values if top - values[each] <= _AS_GOOD}
    best = equals[cheapest(equals, view.trump)]
    loss = values[best] - values[action]
    as_good = kinds[action] in {kinds[each] for each in equals.values()}
    if as_good or loss <= _BEYOND_CHANCE * second[action].error:
        return Opinion(values=values)
    return Opinion(loss, best, explain(view, best), values=values)


def cheapest(arguments: Iterable[str], trump: str | None) -> str:
    """The lowest card, and a trump only if all are. Of calls or answers, the first."""
    return min(arguments, key=lambda each: (each[1:] == trump, STRENGTH.get(each, 0)))


def hindsight(state: State, action: Action) -> Hindsight | None:
    """Solve a decision with open hands. None for a throw-in, a gamble or a lone player's deal."""
    from games.bots.solver import solve  # loads numba

    deal, seat = state.deal, action.seat
    if deal.lone is not None or action.verb not in _SOLVED or seat is None:
        return None
    if action.verb is Verb.TRUMP:
        state = replace(state, rules=replace(state.rules, half_court=False))
        calls = {suit: engine.apply(state, replace(action, argument=suit)).deal for suit in SUITS}
        played = {suit: each for suit, each in calls.items() if each.phase is not Phase.SCORED}
        if action.argument not in played:
            return None
        tricks = {suit: max(solve(played[suit].hands, suit, seat).values()) for suit in played}
    else:
        assert deal.trump
        leader = deal.trick[0].seat if deal.trick else seat
        tricks = solve(deal.hands, deal.trump, leader, [play.card for play in deal.trick])
    if action.verb is Verb.KAPOTHI:
        return Hindsight(YES if max(tricks.values()) == len(deal.hands[seat]) else NO, 0)
    equals = [argument for argument in tricks if tricks[argument] == max(tricks.values())]
    best = action.argument if action.argument in equals else cheapest(equals, deal.trump)
    return Hindsight(best, tricks[best] - tricks[action.argument])


def _kinds(view: View) -> dict[Action, object]:
    """Group equal choices: cards of a suit with no live card between them, and blind calls."""
    if not options(view) or options(view)[0].verb is not Verb.PLAY:
        return {each: Verb.BLIND if each.verb is Verb.BLIND else each for each in options(view)}
    known = Knowledge(view)

    def kind(card: str) -> object:
        on_the_table = (play.card for play in view.trick if play.card[1] == card[1])
        return card[1], known.higher(card), sum(STRENGTH[c] > STRENGTH[card] for c in on_the_table)

    return {action: kind(action.argument) for action in options(view)}
