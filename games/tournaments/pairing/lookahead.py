"""Keeps a small Swiss from a dead end, such as six pairs whose unmet ones form two triangles."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

Link = tuple[int, int]
"""Two places in the order of pairing, the higher first."""

_MOST_CHOICES = 1000  # ten pairs can be drawn in 945 ways
_MOST_STEPS = 100_000


def lasting(
    best: list[Link], fresh: Sequence[Link], rounds_after: int, cost: Callable[[Link], int]
) -> list[Link]:
    """`best`, or else the cheapest draw after which the most rounds can still be paired."""
    size = 2 * len(best)
    unmet = [sum(1 << sum(link) - at for link in fresh if at in link) for at in range(size)]
    fewest = min(each.bit_count() for each in unmet)
    if fewest - rounds_after >= size // 2:
        return best  # by Dirac's theorem, while each has half the field to meet, a draw exists
    search = _DrawSearch()
    for rounds in range(min(rounds_after, fewest - 1), 0, -1):
        if _DrawSearch().lasts(_without(unmet, best), rounds):
            return best
        choices = list(islice(_DrawSearch().draws(unmet), _MOST_CHOICES))
        for choice in sorted(choices, key=lambda draw: sum(map(cost, draw))):
            if search.lasts(_without(unmet, choice), rounds):
                return choice
    return best


class _DrawSearch:
    """Looks through draws until its steps run out. `unmet` has a bit mask for each place."""

    def __init__(self) -> None:
        self.steps = _MOST_STEPS

    def lasts(self, unmet: list[int], rounds: int) -> bool:
        return not rounds or any(
            self.lasts(_without(unmet, draw), rounds - 1) for draw in self.draws(unmet)
        )

    def draws(self, unmet: list[int], drawn: int = 0) -> Iterator[list[Link]]:
        self.steps -= 1
        waiting = [at for at in range(len(unmet)) if not drawn >> at & 1]
        if not waiting:
            yield []
            return
        hardest = min(waiting, key=lambda at: (unmet[at] & ~drawn).bit_count())
        for other in waiting:
            if unmet[hardest] >> other & 1 and self.steps > 0:
                link = min(hardest, other), max(hardest, other)
                for rest in self.draws(unmet, drawn | 1 << hardest | 1 << other):
                    yield [link, *rest]


def _without(unmet: list[int], draw: list[Link]) -> list[int]:
    left = unmet.copy()
    for high, low in draw:
        left[high] &= ~(1 << low)
        left[low] &= ~(1 << high)
    return left
