"""Duplicate's scoring: margins, matchpoints and places. Pure."""

from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest
from operator import getitem
from typing import Any

MARGINS = range(-3, 4)

Margins = Sequence[int]
"""One holder's margins, in the order of the boards, as far as they have played."""


def margin(award: Sequence[int], side: int = 0) -> int:
    """The tokens that a side won in a deal, less those of the best of the other sides."""
    return award[side] - max([*award[:side], *award[side + 1 :]])


def travellers(field: Sequence[Margins]) -> list[Counter[int]]:
    """For each board, how many holders made each margin."""
    counts = [Counter(board) for board in zip_longest(*field)]
    for count in counts:
        del count[None]
    return counts


def half_points(mine: int, others: Counter[int]) -> int:
    """Matchpoints, doubled: 2 for each of the others who did worse, and 1 for each equal."""
    return 2 * sum(count for theirs, count in others.items() if theirs < mine) + others[mine]


def board_percentage(mine: int, others: Counter[int]) -> float:
    """The percentage of the others who did worse, with an equal counting as half."""
    return 50 * half_points(mine, others) / number if (number := others.total()) else 50


def worth_of_margins(everybody: Counter[int]) -> dict[int, float]:
    """The percentage that each margin of a board's traveller earns its holders."""
    return {made: board_percentage(made, everybody - Counter([made])) for made in +everybody}


def percentages(field: Sequence[Margins]) -> list[float]:
    """Each holder's mean over the boards that they played, against the rest of the field."""
    worth = list(map(worth_of_margins, travellers(field)))
    # Rounded, so that equal percentages are equal in whatever order their boards add up.
    return [round(sum(map(getitem, worth, each)) / len(each), 9) if each else 50 for each in field]


def places(best_first: Sequence[Any]) -> list[int]:
    """Number the places from 1. Level merits share one, and the next is left out: 1, 2, 2, 4."""
    first: dict[Any, int] = {}
    return [first.setdefault(merit, place) for place, merit in enumerate(best_first, 1)]
