"""Grades settled matches, and gives each its place in the order of rating."""

from collections.abc import Collection, Sequence

from django.db.models import Exists, Max, OuterRef

from games.matches.models import Match, MatchQuerySet
from games.matches.services import results
from ratings.assessing import performances, tallies_of
from ratings.models import Ledger, Performance
from ratings.services import ledger as lock

BATCH = 10
_OF_THE_MATCH = ("player", "players", "at", "outcome", "match", "partner", "listed", "order")
_GRADED = (*_OF_THE_MATCH, "grade", *Performance.TALLY)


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


def follow_voiding(match_ids: Collection[int]) -> None:
    """Copy `voided` to the performances. Hold the ledger's lock, so that it cannot be stale."""
    void = Match.objects.filter(pk=OuterRef("match"), voided=True)
    Performance.objects.filter(participant__match__in=match_ids).update(voided=Exists(void))


def _graded(matches: Sequence[Match]) -> list[Performance]:
    return [each for match in matches for each in performances(match, tallies_of(match))]


def _store(graded: Sequence[Performance]) -> None:
    Performance.objects.bulk_create(
        graded, update_conflicts=True, unique_fields=["participant"], update_fields=_GRADED
    )
    follow_voiding({each.match_id for each in graded})
