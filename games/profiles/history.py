"""A player's matches, as far as the viewer may list them."""

from dataclasses import dataclass
from datetime import datetime

from django.core.paginator import Page
from django.db.models import Prefetch, Q, QuerySet

from games.board.options import summary
from games.matches.lineup import Occupant
from games.matches.models import Participant
from ratings.models import Performance
from ratings.outcomes import Outcome, outcome_of
from ratings.paging import nearest_page

PER_PAGE = 10
RESULTS = {
    Outcome.WON: [Outcome.WON],
    Outcome.LOST: [Outcome.LOST, Outcome.LEFT],
    Outcome.DRAWN: [Outcome.DRAWN],
}


@dataclass(frozen=True, slots=True)
class Played:
    key: str
    at: datetime | None
    outcome: Outcome
    score: list[int]  # the player's side first
    partner: Occupant | None
    opponents: list[Occupant]
    rules: str
    waiting: bool  # to be graded and rated
    voided: bool
    grade: str
    change: int | None


def visible(player_id: int, viewer_id: int | None) -> QuerySet[Participant]:
    """The player's seats in ended matches. Invite-only ones are listed only to their players."""
    places = Participant.objects.filter(player=player_id, match__ended_at__isnull=False)
    if viewer_id == player_id:
        return places
    shared = Participant.objects.filter(player=viewer_id or 0).values("match")
    return places.filter(Q(match__listed=True) | Q(match__in=shared))


def narrowed(
    places: QuerySet[Participant], players: int, result: str, rated: str
) -> QuerySet[Participant]:
    """A value that is not one of the choices narrows nothing."""
    places = places.filter(match__players=players)
    if result in RESULTS:
        places = places.filter(performance__outcome__in=RESULTS[Outcome(result)])
    if rated in ("yes", "no"):
        places = places.filter(performance__after__isnull=rated == "no")
    return places


def page_of(places: QuerySet[Participant], number: str | None) -> "Page[Played]":
    def read(first: int, end: int) -> list[Played]:
        return [played(place) for place in in_full(places).order_by("-match_id")[first:end]]

    return nearest_page(number, places.count(), PER_PAGE, read)


def in_full(places: QuerySet[Participant]) -> QuerySet[Participant]:
    """With all that `played` reads."""
    seated = Prefetch("match__participants", Participant.objects.select_related("player"))
    return places.select_related("match", "performance").prefetch_related(seated)


def played(place: Participant) -> Played:
    match, seat = place.match, place.number
    rules, lineup, side = match.rules, match.lineup(), match.rules.side(seat)
    partner = rules.partner(seat)
    others = [(seat + step) % rules.players for step in rules.seats]
    # There is none yet while the match waits for a player who is away.
    performance = getattr(place, "performance", None) or Performance()
    return Played(
        key=match.key,
        at=match.ended_at,
        outcome=outcome_of(match, place),
        score=match.score[side:] + match.score[:side],
        partner=None if partner is None else lineup[partner],
        opponents=[lineup[other] for other in others if rules.side(other) != side],
        rules=summary(rules),
        waiting=match.rating_order is None and not match.unrated,
        voided=match.voided,
        grade=performance.grade,
        change=None if match.voided else performance.change,
    )
