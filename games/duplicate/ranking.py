"""How a contest's scorecards compare. Nothing here is stored, so a strike needs no recount."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from django.db.models import QuerySet

from games.duplicate import scoring
from games.duplicate.models import Contest, Scorecard, unpacked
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
    """Those who finished in time, by percentage and then by total."""

    def __init__(self, contest: Contest) -> None:
        rows = contest.field().order_by("pk").values_list("pk", "on_time")
        self._field = {pk: unpacked(digits) for pk, digits in rows}
        field = list(self._field.values())
        self._travellers = scoring.travellers(field)
        percentages = scoring.percentages(field, self._travellers)
        self._merits = {
            pk: (-percentage, -sum(margins))
            for pk, margins, percentage in zip(self._field, field, percentages, strict=True)
            if len(margins) == BOARDS
        }
        self.order = sorted(self._merits, key=self._merits.__getitem__)

    def _place(self, pk: int) -> int | None:
        merit = self._merits.get(pk)
        return 1 + bisect_left(self.order, merit, key=self._merits.__getitem__) if merit else None

    def placing(self, scorecard: Scorecard) -> Placing:
        others = [each.copy() for each in self._travellers]
        others += [Counter() for _ in range(BOARDS - len(others))]
        for everybody, own in zip(others, self._field.get(scorecard.pk, ()), strict=False):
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


def daily_results(player_ids: Collection[int], day: date) -> list[Placing]:
    """Of those among these players who have a place that day, best first. It gives no card away."""
    theirs = Scorecard.objects.filter(contest__day=day, player__in=player_ids)
    anyone = theirs.select_related("contest").first()
    return Ranking(anyone.contest).placings(theirs) if anyone else []
