"""What each seat did in a four-player match, counted from its history."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from games.engine import State


@dataclass(frozen=True, slots=True)
class Tally:
    tricks: int = 0
    tricks_played: int = 0
    calls: int = 0
    calls_made: int = 0
    calls_faced: int = 0  # the other side's
    calls_broken: int = 0
    kapothis: int = 0


def tallies(states: Iterable[State]) -> tuple[Tally, ...]:
    """By seat, from every state of a match in order. Only deals played to a score count."""
    counts: list[Counter[str]] = [Counter() for _ in range(4)]
    counted = 0
    for state in states:
        if len(state.results) > counted:
            counted = len(state.results)
            if not state.results[-1].thrown_in:
                for seat, count in enumerate(counts):
                    count.update(_in_deal(state, seat))
    return tuple(Tally(**count) for count in counts)


def _in_deal(state: State, seat: int) -> dict[str, int]:
    rules, deal, side = state.rules, state.deal, state.rules.side(seat)
    # A lone player names trump afresh, and so takes the call over.
    caller = rules.caller(deal.dealer) if deal.lone is None else deal.lone
    called, faced = int(caller == seat), int(rules.side(caller) != side)
    scored = int(state.results[-1].award[side] > 0)
    return {
        "tricks": sum(trick.winner == seat for trick in deal.tricks),
        "tricks_played": 0 if seat == deal.sitting_out else len(deal.tricks),
        "calls": called,
        "calls_made": called * scored,
        "calls_faced": faced,
        "calls_broken": faced * scored,
        "kapothis": scored * (deal.taken[side] == rules.tricks),
    }
