"""How a contest's scorecards compare. Nothing here is stored, so a strike needs no recount."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from math import lcm
from statistics import fmean

from django.db.models import QuerySet

from games.duplicate import scoring
from games.duplicate.models import MARGIN_OF, Contest, Scorecard, packed, unpacked
from games.matches.boards import BOARDS

_HALF = BOARDS // 2


@dataclass(frozen=True, slots=True)
class RankedScorecard:
    scorecard: Scorecard
    by_board: list[float]  # percentages
    place: int | None  # None if it is unfinished, late or struck

    @property
    def percentage(self) -> float:
        return fmean(self.by_board or [50])


class Ranking:
    """The order of those who finished in time: by percentage, and then by total.

    It is worked out at every visit, so each finisher costs only two look-ups and a sort.
    """

    def __init__(self, contest: Contest) -> None:
        self._field = dict(contest.field().order_by("pk").values_list("pk", "on_time"))
        padded = f"%-{BOARDS}s" * len(self._field) % tuple(self._field.values())
        self._travellers = [
            Counter({made: board.count(digit) for digit, made in MARGIN_OF.items()})
            for board in (padded[number::BOARDS] for number in range(BOARDS))
        ]
        boards = _merits_by_board(self._travellers)
        front, back = _sums(boards[:_HALF]), _sums(boards[_HALF:])
        self._merits = {
            pk: front[digits[:_HALF]] + back[digits[_HALF:]]
            for pk, digits in self._field.items()
            if len(digits) == BOARDS
        }
        self.order = sorted(self._merits, key=self._merits.__getitem__)

    def _place(self, pk: int) -> int | None:
        if pk not in self._merits:
            return None
        return 1 + bisect_left(self.order, self._merits[pk], key=self._merits.__getitem__)

    def placing(self, scorecard: Scorecard) -> RankedScorecard:
        others = [each.copy() for each in self._travellers]
        counted = unpacked(self._field.get(scorecard.pk, ""))
        for everybody, own in zip(others, counted, strict=False):
            everybody[own] -= 1
        by_board = list(map(scoring.board_percentage, scorecard.margins, others))
        return RankedScorecard(scorecard, by_board, self._place(scorecard.pk))

    def between(self, first: int, end: int) -> list[RankedScorecard]:
        """The scorecards from one index in the order up to another."""
        return self.placings(Scorecard.objects.filter(pk__in=self.order[first:end]))

    def placings(self, scorecards: QuerySet[Scorecard]) -> list[RankedScorecard]:
        """Those of these scorecards that have a place, best first."""
        found = map(self.placing, scorecards.select_related("player").order_by("pk"))
        return sorted((each for each in found if each.place), key=lambda each: each.place or 0)


def _merits_by_board(travellers: list[Counter[int]]) -> list[dict[str, int]]:
    """What each stored digit adds to a set's merit, of which the least is the best.

    Percentages are brought to one denominator, so that equal sums are exactly equal, and
    weighted so that margins only break ties. Counting a holder among the others adds the same
    to everybody.
    """
    others = [max(each.total() - 1, 1) for each in travellers]
    whole = lcm(*others) * BOARDS * len(scoring.MARGINS)
    return [
        {
            packed([made]): -scoring.half_points(made, everybody) * (whole // number) - made
            for made in +everybody
        }
        for everybody, number in zip(travellers, others, strict=True)
    ]


def _sums(boards: list[dict[str, int]]) -> dict[str, int]:
    """The merit of every run of digits on these boards."""
    sums = {"": 0}
    for board in boards:
        sums = {
            run + digit: so_far + merit
            for run, so_far in sums.items()
            for digit, merit in board.items()
        }
    return sums


def daily_results(player_ids: Iterable[int], day: date) -> list[RankedScorecard]:
    """The places of these players that day, best first. It gives no card away."""
    theirs = Scorecard.objects.filter(contest__day=day, player__in=player_ids)
    theirs = theirs.select_related("contest")
    anyone = theirs.first()
    return Ranking(anyone.contest).placings(theirs) if anyone else []
