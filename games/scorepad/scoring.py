"""Has the engine score deals that were played with real cards, from how each one ended.

An outcome is a few words: `tricks 6 2` by side, `kapothi 0 made`, `close 1 broken`, `half made`,
`revoke 0` for the side that caught one, or `redeal short_trumps`.
"""

from collections.abc import Iterable
from typing import NamedTuple

from games import engine
from games.engine import HALF_COURT, Action, Reason, Rules, State, Verb
from games.engine.copying import replace
from games.engine.dealing import next_deal
from games.engine.scoring import award, paid, scored
from games.engine.state import PARTNER_CLOSE


class PadLine(NamedTuple):
    caller: int
    outcome: str


def played(rules: Rules, lines: Iterable[PadLine]) -> State:
    """The match after `lines`. Its deal is the next one, with the dealer whose turn it is."""
    state = engine.start(rules, rules.deck, dealer=0)
    for line in lines:
        dealer = next(seat for seat in rules.seats if rules.caller(seat) == line.caller)
        deal = replace(state.deal, dealer=dealer, stock=rules.deck)
        state = scored(replace(state, deal=deal), *_earned(rules, line))
        state = next_deal(state, Action(None, Verb.NEXT))
    return state


def tricks_in(outcome: str) -> tuple[int, ...]:
    """Each side's tricks, if they were counted."""
    kind, *counts = outcome.split()
    return tuple(map(int, counts)) if kind == "tricks" else ()


def _earned(rules: Rules, line: PadLine) -> tuple[Reason, tuple[int, ...]]:
    caller = line.caller
    match line.outcome.split():
        case ["tricks", *_]:
            return award(rules, tricks_in(line.outcome), caller)
        case ["kapothi", side, how]:
            return award(rules, _attempt(int(side), how, rules.tricks), caller, int(side))
        case ["close", side, how]:
            tricks = _attempt(int(side), how, PARTNER_CLOSE.tricks)
            return award(rules, tricks, caller, lone=int(side), undertaking=PARTNER_CLOSE)
        case ["half", how]:
            lone = (caller + HALF_COURT.places[0]) % rules.players
            tricks = _attempt(rules.side(lone), how, HALF_COURT.tricks)
            return award(rules, tricks, caller, lone=lone, undertaking=HALF_COURT)
        case ["revoke", side]:
            return paid(Reason.REVOKE, int(side))
        case ["redeal", reason]:
            return paid(Reason(reason), None)
    raise ValueError(f"{line.outcome!r} is not an outcome.")


def _attempt(side: int, how: str, tricks: int) -> tuple[int, ...]:
    """Tricks that stand for a promise kept or broken. It pays the same however many were lost."""
    lost = int(how == "broken")
    return tuple(tricks - lost if each == side else lost for each in (0, 1))
