"""How a contest's scorecards compare. Nothing here is stored, so a strike needs no recount."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from django.db.models import QuerySet

from games.duplicate import scoring
from games.duplicate.models import MARGIN_OF, Contest, Scorecard, packed, unpacked
from games.matches.boards import BOARDS


@dataclass(frozen=True, slots=True)
class Placing:
    scorecard: Scorecard
    by_board: list[float]  # percentages
    place: int | None  # None if it is unfinished, late or struck

    @property
    def percentage(self) -> float:
        return fmean(self.by_board or [50])


class Ranking:
    """Those who finished in time, by percentage and then by total.

    It works a board at a time on the stored digits, which is quick enough for every visit.
    """

    def __init__(self, contest: Contest) -> None:
        self._field = dict(contest.field().order_by("pk").values_list("pk", "on_time"))
        self._travellers = [
            Counter({made: board.count(digit) for digit, made in MARGIN_OF.items()})
            for board in _by_board(self._field.values())
        ]
        finished = {pk: digits for pk, digits in self._field.items() if len(digits) == BOARDS}
        boards = _by_board(finished.values())
        worth = map(_percentages, boards, self._travellers)
        totals = map(sum, zip(*(board.encode() for board in boards), strict=True))
        # The least is the best. Rounded, so that equal sums are equal in whatever order they add.
        self._merits = {
            pk: -(round(sum(percentages) * 1e8) * 1000 + total)
            for pk, percentages, total in zip(
                finished, zip(*worth, strict=True), totals, strict=True
            )
        }
        self.order = sorted(self._merits, key=self._merits.__getitem__)

    def _place(self, pk: int) -> int | None:
        merit = self._merits.get(pk)
        return 1 + bisect_left(self.order, merit, key=self._merits.__getitem__) if merit else None

    def placing(self, scorecard: Scorecard) -> Placing:
        others = [each.copy() for each in self._travellers]
        counted = unpacked(self._field.get(scorecard.pk, ""))
        for everybody, own in zip(others, counted, strict=False):
            everybody[own] -= 1
        by_board = list(map(scoring.board_percentage, scorecard.margins, others))
        return Placing(scorecard, by_board, self._place(scorecard.pk))

    def between(self, first: int, end: int) -> list[Placing]:
        """By index in the order."""
        return self.placings(Scorecard.objects.filter(pk__in=self.order[first:end]))

    def placings(self, scorecards: QuerySet[Scorecard]) -> list[Placing]:
        """Of those that have a place, best first."""
        found = map(self.placing, scorecards.select_related("player").order_by("pk"))
        return sorted((each for each in found if each.place), key=lambda each: each.place or 0)


def _by_board(field: Iterable[str]) -> list[str]:
    """Each board's digits, with a space for a holder who has not played it."""
    joined = "".join([digits.ljust(BOARDS) for digits in field])
    return [joined[board::BOARDS] for board in range(BOARDS)]


def _percentages(board: str, traveller: Counter[int]) -> list[float]:
    worth = {packed([made]): each for made, each in scoring.worth_of_margins(traveller).items()}
    return [worth[digit] for digit in board]


def daily_results(player_ids: Collection[int], day: date) -> list[Placing]:
    """Of those among these players who have a place that day, best first. It gives no card away."""
    theirs = Scorecard.objects.filter(contest__day=day, player__in=player_ids)
    anyone = theirs.select_related("contest").first()
    return Ranking(anyone.contest).placings(theirs) if anyone else []
