"""A rating's course, match by match, as the coordinates of an SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from ratings.models import Performance
from ratings.standing import START

WIDTH, HEIGHT = 1000, 140
MOST_POINTS = 120
MOST_GAPS = 4


@dataclass(frozen=True, slots=True)
class Graph:
    line: str
    levels: tuple[tuple[int, int], ...]  # a round rating, and its distance from the top
    end: int  # the last point's distance from the top
    lowest: int
    highest: int
    matches: int
    width: int = WIDTH
    height: int = HEIGHT


def course(player_id: int, players: int) -> list[int]:
    """The rating after each rated match."""
    rated = Performance.objects.filter(player=player_id, players=players, order__isnull=False)
    afters = rated.order_by("order").values_list("after")  # `flat` is slower by a call a row
    return [after for (after,) in afters if after is not None]


def graph(afters: Sequence[int]) -> Graph | None:
    if not afters:
        return None
    ratings, last = [START, *afters], len(afters)
    levels = _round_levels(min(ratings), max(ratings))

    def depth(rating: int) -> int:
        return round(HEIGHT * (levels[-1] - rating) / (levels[-1] - levels[0]))

    spread = {round(point * last / MOST_POINTS) for point in range(MOST_POINTS + 1)}
    drawn = sorted(spread | {ratings.index(min(ratings)), ratings.index(max(ratings))})
    return Graph(
        line=" ".join(f"{round(WIDTH * at / last)},{depth(ratings[at])}" for at in drawn),
        levels=tuple((level, depth(level)) for level in levels),
        end=depth(ratings[-1]),
        lowest=min(ratings),
        highest=max(ratings),
        matches=last,
    )


def _round_levels(lowest: int, highest: int) -> range:
    steps = (lead * 10**power for power in count(1) for lead in (1, 2, 5))
    spans = (range(lowest // step * step, highest + step + 1, step) for step in steps)
    return next(levels for levels in spans if len(levels) <= MOST_GAPS + 1)
