"""What a deal is worth, and when a match is won."""

from games.engine.copying import replace
from games.engine.rules import Rules
from games.engine.state import Phase, Reason, Result, State

_TOKENS = {
    Reason.CALL_MADE: 1,
    Reason.CALL_BROKEN: 2,
    Reason.KAPOTHI: 3,
    Reason.KAPOTHI_BROKEN: 4,
    Reason.CLOSE_MADE: 3,
    Reason.CLOSE_BROKEN: 5,
    Reason.REVOKE: 5,
    Reason.ROUND_WON: 1,
}


def award(
    rules: Rules,
    tricks: tuple[int, ...],
    caller: int,
    announced_by: int | None = None,
    lone: int | None = None,
) -> tuple[Reason, tuple[int, ...]]:
    """What each side earns from a deal played out, before carried tokens, and why."""
    if rules.players == 3:
        return Reason.TRICKS, tricks
    ahead = None if tricks[0] == tricks[1] else tricks.index(max(tricks))
    if rules.players == 2:
        return paid(Reason.ROUND_DRAWN if ahead is None else Reason.ROUND_WON, ahead)
    if lone is not None:
        return _all_or_nothing(tricks, rules.side(lone), Reason.CLOSE_MADE, Reason.CLOSE_BROKEN)
    if announced_by is not None:
        side = rules.side(announced_by)
        return _all_or_nothing(tricks, side, Reason.KAPOTHI, Reason.KAPOTHI_BROKEN)
    if ahead is None:
        return paid(Reason.TIE, None)
    if rules.kapothi == "automatic" and 0 in tricks:
        return paid(Reason.KAPOTHI, ahead)
    return paid(Reason.CALL_MADE if ahead == rules.side(caller) else Reason.CALL_BROKEN, ahead)


def paid(reason: Reason, side: int | None) -> tuple[Reason, tuple[int, ...]]:
    return reason, tuple(_TOKENS[reason] if each == side else 0 for each in (0, 1))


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
    if reason is Reason.TIE:
        carried = carry_after_tie(rules, carried)
    earned = tuple(tokens + bonus if tokens else 0 for tokens in earned)
    score = tuple(had + tokens for had, tokens in zip(state.score, earned, strict=True))
    takers = tuple(trick.winner for trick in deal.tricks)
    result = Result(
        deal.dealer, deal.trump, reason, deal.taken, earned, bonus, carried, deal.lone, takers
    )
    return State(
        rules=rules,
        deal=replace(deal, phase=Phase.SCORED, turn=None),
        score=score,
        carried=carried,
        results=(*state.results, result),
        winner=leader(score) if max(score) >= rules.goal else None,
    )


def played_out(state: State) -> State:
    rules, deal = state.rules, state.deal
    if len(deal.tricks) < rules.tricks:  # a study's ending has no tokens at stake
        return scored(state, Reason.TRICKS, (0,) * rules.sides)
    caller = rules.caller(deal.dealer)
    return scored(state, *award(rules, deal.taken, caller, deal.announced_by, deal.lone))
