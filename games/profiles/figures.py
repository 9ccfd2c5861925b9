"""What a player's matches add up to."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet, Sum

from ratings.models import TOTALLED, Performance
from ratings.outcomes import Outcome

BEST_PARTNERS = 5
PARTNERS_OF_LATEST = 500
"""How many matches count. Old partners say little, and a long career would slow its page."""
_COUNTS = Q(voided=False) & ~Q(outcome=Outcome.NONE)


@dataclass(frozen=True, slots=True)
class Proportion:
    count: int
    total: int

    @property
    def percent(self) -> int:
        return round(100 * self.count / self.total) if self.total else 0


@dataclass(frozen=True, slots=True)
class CareerFigures:
    wins: Proportion
    calls_made: Proportion
    calls_broken: Proportion
    kapothis: int


@dataclass(frozen=True, slots=True)
class Partner:
    player_id: int
    name: str
    wins: Proportion


def figures(player_id: int, players: int) -> CareerFigures:
    """Totals over every match with a result. Invite-only ones count: a total gives none away."""
    decided = Performance.objects.filter(_COUNTS, player=player_id, players=players)
    sums = decided.aggregate(
        played=Count("*"),
        won=Count("outcome", filter=Q(outcome=Outcome.WON)),
        **{f"all_{name}": Sum(name) for name in TOTALLED},
    )
    calls, made, faced, broken, kapothis = (sums[f"all_{name}"] or 0 for name in TOTALLED)
    wins = Proportion(sums["won"], sums["played"])
    return CareerFigures(wins, Proportion(made, calls), Proportion(broken, faced), kapothis)


def best_partners(performances: QuerySet[Performance]) -> list[Partner]:
    """Partners by win rate, with a win and a loss added so that one fluke is not best."""
    latest = performances.filter(_COUNTS).order_by("-match_id")[:PARTNERS_OF_LATEST]
    played: Counter[tuple[int, str]] = Counter()
    won: Counter[tuple[int, str]] = Counter()
    for who, name, outcome in latest.values_list("partner", "partner__name", "outcome"):
        if name is not None:  # neither a bot nor a deleted account
            played[who, name] += 1
            won[who, name] += outcome == Outcome.WON
    best = sorted(+won, key=lambda each: (-(won[each] + 1) / (played[each] + 2), -won[each], each))
    return [Partner(*each, Proportion(won[each], played[each])) for each in best[:BEST_PARTNERS]]
