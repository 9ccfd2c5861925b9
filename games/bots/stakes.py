"""What the ways that a deal can end are worth to a seat, at the present score."""

from games.engine import OFFERS, Phase, Undertaking, Verb, View
from games.engine.playing import ASKED_AFTER
from games.engine.scoring import award

# Of the sweeps that reach the kapothi question, about this share are safe enough to announce.
_ANNOUNCED_SHARE = 0.7


def payoffs(view: View, announced_by: int | None = None, lone: int | None = None) -> list[float]:
    """Tokens won less tokens lost, for each number of tricks that the seat's side may end with.

    Tokens beyond the target count for nothing. Three players play for tricks, and two for the
    round. `announced_by` and `lone` suppose a yes that has not been given.
    """
    assert view.seat is not None
    rules = view.rules
    if rules.players == 3:
        return [float(tricks) for tricks in range(rules.tricks + 1)]
    announced_by = view.announced_by if announced_by is None else announced_by
    lone = view.lone if lone is None else lone
    undertaking = None if lone is None else view.undertaking or OFFERS.get(view.phase)
    counts = range((undertaking or rules).tricks + 1)
    worth = [_net(view, tricks, announced_by, lone, undertaking) for tricks in counts]
    if lone is None and announced_by is None and _question_to_come(view):
        for tricks, seat in ((rules.tricks, view.seat), (0, view.seat + 1)):
            worth[tricks] += _ANNOUNCED_SHARE * (_net(view, tricks, seat) - worth[tricks])
    return worth


def worth_the_risk(chance: float, yes: list[float], otherwise: float) -> bool:
    """Whether to undertake every trick, with that chance of success."""
    return chance * yes[-1] + (1 - chance) * yes[-2] > otherwise + 1e-9


def _question_to_come(view: View) -> bool:
    asked = view.phase is Phase.KAPOTHI or any(a.verb is Verb.KAPOTHI for a in view.actions)
    return not asked and len(view.tricks) < ASKED_AFTER.get(view.rules.kapothi, 0)


def _net(
    view: View,
    tricks: int,
    announced_by: int | None,
    lone: int | None = None,
    undertaking: Undertaking | None = None,
) -> float:
    assert view.seat is not None
    rules, us = view.rules, view.rules.side(view.seat)
    lost = (undertaking or rules).tricks - tricks
    taken = (lost, tricks) if us else (tricks, lost)
    _, earned = award(rules, taken, view.caller, announced_by, lone, undertaking)
    if rules.boards:  # each stands alone
        return float(earned[us] - earned[1 - us])
    useful = [
        min(tokens + view.carried, max(rules.goal - had, 1)) if tokens else 0
        for tokens, had in zip(earned, view.score, strict=True)
    ]
    return float(useful[us] - useful[1 - us])
