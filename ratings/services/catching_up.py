from collections.abc import Iterator
from contextlib import suppress

from django.db.models import Exists, OuterRef

from games.matches.models import Match
from games.matches.services import results
from ratings.models import Performance, Rating
from ratings.services import entering
from ratings.services import ledger as lock
from ratings.services.rating import Reckoning


def batches() -> Iterator[None]:
    """Do whatever is outstanding, a batch a step. Stops if another writer gets in first."""
    reckoning = Reckoning(lock.read())
    with suppress(lock.Overtaken):
        while reckoning.rate_next() or entering.enter_next(reckoning.ledger):
            yield


def catch_up() -> None:
    """Return once every settled match is graded and rated, by this process or by another."""
    while entering.waiting().exists() or _unrated():
        for _ in batches():
            pass


def void(match_id: int, voided: bool = True) -> bool:
    """Take an ended match out of the ratings, or put it back. The job recomputes the later ones.

    Returns False for a match that is live, or is so already.
    """
    with lock.interrupting():
        changed = results.void(match_id, voided)
        entering.follow_voiding([match_id])
        order = Match.objects.filter(pk=match_id).values_list("rating_order", flat=True).first()
        if changed and order:
            lock.rewind_before(order)
    return changed


def rebuild() -> None:
    """Work every grade and rating out again from the matches. The site may be running."""
    done: int | None = 0
    while done is not None:
        done = entering.regrade(after=done)
    rated = Performance.objects.filter(
        player=OuterRef("player"), players=OuterRef("players"), order__isnull=False
    )
    with lock.interrupting():
        Rating.objects.filter(~Exists(rated)).delete()
        lock.rewind_before(1)
    catch_up()


def _unrated() -> bool:
    return Match.objects.filter(rating_order__gt=lock.read().rated_through).exists()
