"""Grades settled matches, and gives each its place in the order of rating."""

from collections.abc import Sequence

from django.db.models import Max

from games.matches.models import Match, MatchQuerySet
from games.matches.services import results
from ratings.assessing import performances, tallies_of
from ratings.models import Ledger, Performance
from ratings.services import ledger as lock

BATCH = 10
_GRADED = ("player", "players", "at", "outcome", "grade", "order", *Performance.TALLY)


def waiting() -> MatchQuerySet:
    return Match.objects.settled().filter(rating_order=None).order_by("ended_at")


def enter_next(ledger: Ledger) -> bool:
    """Whether there was anything to enter."""
    matches = list(waiting().prefetch_related("participants")[:BATCH])
    if not matches:
        return False
    last = Match.objects.aggregate(last=Max("rating_order"))["last"] or 0
    for order, match in enumerate(matches, max(last, ledger.rated_through) + 1):
        match.rating_order = order
    graded = _graded(matches)
    with lock.writing(ledger):
        for match in matches:
            results.set_rating_order(match.pk, match.rating_order)
        _store(graded)
    return True


def regrade(after: int) -> int | None:
    """Grade the next matches in the order again. Returns the last one's place, if any."""
    later = Match.objects.filter(rating_order__gt=after).order_by("rating_order")
    matches = list(later.prefetch_related("participants")[:BATCH])
    if not matches:
        return None
    graded = _graded(matches)
    with lock.interrupting():
        _store(graded)
    return matches[-1].rating_order


def _graded(matches: Sequence[Match]) -> list[Performance]:
    return [each for match in matches for each in performances(match, tallies_of(match))]


def _store(graded: Sequence[Performance]) -> None:
    Performance.objects.bulk_create(
        graded, update_conflicts=True, unique_fields=["participant"], update_fields=_GRADED
    )
