"""What each seat did in a four-player match, counted from its history."""

from collections import Counter
from dataclasses import dataclass

from games.engine import Result, Rules, State


@dataclass(frozen=True, slots=True)
class PlayCounts:
    tricks: int = 0
    tricks_played: int = 0
    calls: int = 0
    calls_made: int = 0
    calls_faced: int = 0  # the other side's
    calls_broken: int = 0
    kapothis: int = 0


def tallies(state: State) -> tuple[PlayCounts, ...]:
    """Each seat's counts, over the deals that were played to a score."""
    counts: list[Counter[str]] = [Counter() for _ in range(4)]
    for result in state.results:
        if not result.thrown_in:
            for seat, count in enumerate(counts):
                count.update(_in_deal(state.rules, result, seat))
    return tuple(PlayCounts(**count) for count in counts)


def _in_deal(rules: Rules, result: Result, seat: int) -> dict[str, int]:
    side = rules.side(seat)
    # A lone player names trump afresh, and so takes the call over.
    caller = rules.caller(result.dealer) if result.lone is None else result.lone
    sat_out = result.lone is not None and seat == rules.partner(result.lone)
    called, faced = int(caller == seat), int(rules.side(caller) != side)
    scored = int(result.award[side] > 0)
    return {
        "tricks": result.takers.count(seat),
        "tricks_played": 0 if sat_out else len(result.takers),
        "calls": called,
        "calls_made": called * scored,
        "calls_faced": faced,
        "calls_broken": faced * scored,
        "kapothis": scored * (result.tricks[side] == rules.tricks),
    }
