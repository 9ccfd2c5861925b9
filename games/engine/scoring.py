"""What a deal is worth, and when a match is won."""

from typing import assert_never

from games.engine.copying import replace
from games.engine.rules import Rules
from games.engine.state import (
    PARTNER_CLOSE,
    Phase,
    Reason,
    Result,
    State,
    Undertaking,
    all_boards_played,
)


def award(
    rules: Rules,
    tricks: tuple[int, ...],
    caller: int,
    announced_by: int | None = None,
    lone: int | None = None,
    undertaking: Undertaking | None = None,
) -> tuple[Reason, tuple[int, ...]]:
    """What each side earns from a deal played out, before carried tokens, and why."""
    if rules.players == 3:
        return Reason.TRICKS, tricks
    ahead = None if tricks[0] == tricks[1] else tricks.index(max(tricks))
    if rules.players == 2:
        return paid(Reason.ROUND_DRAWN if ahead is None else Reason.ROUND_WON, ahead)
    if lone is not None:
        promise = undertaking or PARTNER_CLOSE
        return _all_or_nothing(tricks, rules.side(lone), promise.made, promise.broken)
    if announced_by is not None:
        side = rules.side(announced_by)
        return _all_or_nothing(tricks, side, Reason.KAPOTHI, Reason.KAPOTHI_BROKEN)
    if ahead is None:
        return paid(Reason.TIE, None)
    if rules.kapothi == "automatic" and 0 in tricks:
        return paid(Reason.KAPOTHI, ahead)
    return paid(Reason.CALL_MADE if ahead == rules.side(caller) else Reason.CALL_BROKEN, ahead)


def paid(reason: Reason, side: int | None) -> tuple[Reason, tuple[int, ...]]:
    return reason, tuple(worth(reason) if each == side else 0 for each in (0, 1))


def worth(reason: Reason) -> int:
    """The tokens that the side which gains by it is paid."""
    match reason:
        case Reason.CALL_MADE | Reason.ROUND_WON:
            return 1
        case Reason.CALL_BROKEN:
            return 2
        case Reason.KAPOTHI | Reason.CLOSE_MADE | Reason.HALF_MADE | Reason.HALF_BROKEN:
            return 3
        case Reason.KAPOTHI_BROKEN:
            return 4
        case Reason.CLOSE_BROKEN | Reason.REVOKE:
            return 5
        case Reason.TIE | Reason.ROUND_DRAWN | Reason.TRICKS:
            return 0
        case Reason.SHORT_TRUMPS | Reason.NUMBER_CARDS:
            return 0
    assert_never(reason)


def _all_or_nothing(
    tricks: tuple[int, ...], side: int, made: Reason, broken: Reason
) -> tuple[Reason, tuple[int, ...]]:
    return paid(broken, 1 - side) if tricks[1 - side] else paid(made, side)


def carry_after_tie(rules: Rules, carried: int) -> int:
    return {"stack": carried + 1, "cancel": 0 if carried else 1, "single": 1}[rules.ties]


def leader(score: tuple[int, ...]) -> int | None:
    """The side that is alone in front."""
    return score.index(max(score)) if score.count(max(score)) == 1 else None


def scored(state: State, reason: Reason, earned: tuple[int, ...]) -> State:
    """End the deal: pay `earned` with any carried tokens on top, and see if the match is won."""
    rules, deal = state.rules, state.deal
    bonus = state.carried if any(earned) else 0
    carried = state.carried - bonus
    if reason is Reason.TIE and not rules.boards:
        carried = carry_after_tie(rules, carried)
    earned = tuple(tokens + bonus if tokens else 0 for tokens in earned)
    score = tuple(had + tokens for had, tokens in zip(state.score, earned, strict=True))
    takers = tuple(trick.winner for trick in deal.tricks)
    result = Result(
        deal.dealer, deal.trump, reason, deal.taken, earned, bonus, carried, deal.lone, takers
    )
    results = (*state.results, result)
    over = all_boards_played(rules, results) if rules.boards else max(score) >= rules.goal
    return State(
        rules=rules,
        deal=replace(deal, phase=Phase.SCORED, turn=None),
        score=score,
        carried=carried,
        results=results,
        winner=leader(score) if over else None,
    )


def awards_in_reach(state: State) -> set[tuple[Reason, tuple[int, ...]]]:
    """The award for each way in which the tricks still to come could be divided."""
    rules, deal = state.rules, state.deal
    left = (deal.undertaking or rules).tricks - len(deal.tricks)
    first, second, *third = deal.taken
    ends = [(first + more, second + left - more, *third) for more in range(left + 1)]
    promises = deal.announced_by, deal.lone, deal.undertaking
    return {award(rules, end, rules.caller(deal.dealer), *promises) for end in ends}


def played_out(state: State) -> State:
    """Score a deal whose award is settled. It is an error if tricks to come could change it."""
    if len(state.deal.deck) < len(state.rules.deck):  # a study's ending has no tokens at stake
        return scored(state, Reason.TRICKS, (0,) * state.rules.sides)
    [(reason, earned)] = awards_in_reach(state)
    return scored(state, reason, earned)
