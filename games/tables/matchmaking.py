"""Chooses the table and the seat for somebody who presses Play now. It only reads."""

from collections.abc import Iterator, Mapping, Sequence

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import Ignore
from games.engine import Rules
from games.tables import waits
from games.tables.models import Presence, Seat, Status, Table, Visit

MOST_TRIED = 20
NEARLY_OVER = 2
"""A side that is this many tokens from winning has nearly won."""


def nearly_over(rules: Rules, score: Sequence[int]) -> bool:
    return max(score) >= rules.goal - NEARLY_OVER


def blocked_with(player_id: int) -> set[int]:
    """Whom the player has blocked, and who has blocked them."""
    blocks = Ignore.objects.filter(Q(player=player_id) | Q(ignored=player_id), blocked=True)
    return {each for pair in blocks.values_list("player", "ignored") for each in pair} - {player_id}


def queue() -> QuerySet[Visit]:
    """Those who wait for a seat with the table's page open, or still loading it."""
    present = Presence.objects.filter(table_id=OuterRef("table"), player_id=OuterRef("player"))
    loading = Q(at__gt=timezone.now() - waits.ON_THE_WAY)
    return Visit.objects.filter(loading | Exists(present), kind=Visit.Kind.WAITING)


def tables_for(player_id: int) -> Iterator[Table]:
    """Tables to try, best first: between matches, then in play, and the fullest of each."""
    shunned = blocked_with(player_id)
    tables = (
        Table.objects.filter(listed=True, host__isnull=False)
        .exclude(pk__in=Seat.objects.filter(player__in=shunned).values("table"))
        .exclude(pk__in=queue().filter(player__in=shunned).values("table"))
        .annotate(
            own=Exists(Seat.objects.filter(table=OuterRef("pk"), player=player_id))
            | Exists(Visit.objects.filter(table=OuterRef("pk"), player=player_id)),
            people=Count("seats", filter=Q(seats__player__isnull=False)),
            here=Count("seats", filter=Q(seats__player__isnull=False, seats__away=False)),
            bots=Count("seats", filter=~Q(seats__level="")),
        )
        .order_by("-own", "-here", "-people", "pk")
    )
    usual = Rules()
    between = tables.filter(
        Q(people__lt=usual.players) | Q(own=True), status__in=[Status.WAITING, Status.FINISHED]
    )
    playing = tables.filter(
        status=Status.PLAYING, late_seats=True, watchable=True, here__gt=0, bots__gt=0
    )
    for kind in (between, playing):
        # Compared here, because a table from an earlier release spells out fewer options.
        yield from [table for table in kind if table.rules == usual][:MOST_TRIED]


def partners_from_one_address(addresses: Mapping[int, str]) -> int:
    """How many such pairs there are. `addresses` is by seat, and blank where none is known."""
    return sum(
        bool(addresses.get(seat)) and addresses[seat] == addresses.get(seat + 2) for seat in (0, 1)
    )


def best_seat(vacant: Sequence[int], addresses: Mapping[int, str], address: str) -> int:
    return min(vacant, key=lambda seat: partners_from_one_address({**addresses, seat: address}))
