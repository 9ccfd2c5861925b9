"""What a player's matches add up to."""

from dataclasses import dataclass

from django.db.models import Count, F, Q, QuerySet, Sum

from games.matches.models import Participant
from ratings.models import Performance
from ratings.outcomes import Outcome

BEST_PARTNERS = 5
PARTNERS_OF_LATEST = 500
"""Matches. Partners of long ago say little, and a long career would slow its page."""
_DECIDED = [outcome for outcome in Outcome if outcome is not Outcome.NONE]
_SUMMED = ("calls", "calls_made", "calls_faced", "calls_broken", "kapothis")


@dataclass(frozen=True, slots=True)
class Share:
    count: int
    total: int

    @property
    def percent(self) -> int:
        return round(100 * self.count / self.total) if self.total else 0


@dataclass(frozen=True, slots=True)
class Figures:
    wins: Share
    calls_made: Share
    calls_broken: Share
    kapothis: int


@dataclass(frozen=True, slots=True)
class Partner:
    player_id: int
    name: str
    wins: Share


def figures(player_id: int, players: int) -> Figures:
    """Of every match with a result, invite-only ones too: a total gives none of them away."""
    sums = Performance.objects.filter(
        participant__player=player_id,
        participant__match__voided=False,
        players=players,
        outcome__in=_DECIDED,
    ).aggregate(
        played=Count("pk"),
        won=Count("pk", filter=Q(outcome=Outcome.WON)),
        **{f"all_{name}": Sum(name, default=0) for name in _SUMMED},
    )
    return Figures(
        wins=Share(sums["won"], sums["played"]),
        calls_made=Share(sums["all_calls_made"], sums["all_calls"]),
        calls_broken=Share(sums["all_calls_broken"], sums["all_calls_faced"]),
        kapothis=sums["all_kapothis"],
    )


def best_partners(places: QuerySet[Participant]) -> list[Partner]:
    """By win rate in these matches, with a win and a loss added, so that one fluke is not best."""
    latest = places.order_by("-match_id").values("pk")[:PARTNERS_OF_LATEST]
    together = Participant.objects.filter(
        pk__in=latest,
        match__players=4,
        match__voided=False,
        performance__outcome__in=_DECIDED,
        match__participants__number=(F("number") + 2) % 4,
        match__participants__player__isnull=False,
    )
    best = (
        together.values_list("match__participants__player", "match__participants__player__name")
        .annotate(won=Count("pk", filter=Q(performance__outcome=Outcome.WON)), played=Count("pk"))
        .filter(won__gt=0)
        .order_by(-(F("won") + 1.0) / (F("played") + 2), "-won", "match__participants__player")
    )
    return [Partner(who, name, Share(*wins)) for who, name, *wins in best[:BEST_PARTNERS]]
