"""One board's traveller: a player's margin beside par, and how everybody else did."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count, Min
from django.db.models.functions import Substr

from games.duplicate import scoring
from games.duplicate.models import Contest, Scorecard, unpacked


@dataclass(frozen=True, slots=True)
class MarginBar:
    margin: int
    count: int
    example: int | None  # the first scorecard that made it


@dataclass(frozen=True, slots=True)
class Traveller:
    own: int | None
    par: int | None
    bars: list[MarginBar]

    @property
    def others(self) -> int:
        return sum(bar.count for bar in self.bars)

    @property
    def tallest(self) -> int:
        return max(bar.count for bar in self.bars)

    @property
    def percentage(self) -> float | None:
        others = Counter({bar.margin: bar.count for bar in self.bars})
        return None if self.own is None else scoring.board_percentage(self.own, others)


def margin_on(board: int, scorecard: Scorecard | None) -> int | None:
    return scorecard.margins[board] if scorecard and board < len(scorecard.scored) else None


def traveller_of(contest: Contest, board: int, own: Scorecard | None) -> Traveller:
    others = contest.field().exclude(pk=own.pk) if own else contest.field()
    rows = others.values_list(Substr("on_time", board + 1, 1)).annotate(Count("pk"), Min("pk"))
    made = {unpacked(digit)[0]: (count, first) for digit, count, first in rows if digit}
    bars = [MarginBar(margin, *made.get(margin, (0, None))) for margin in scoring.MARGINS]
    return Traveller(margin_on(board, own), margin_on(board, contest.par), bars)
