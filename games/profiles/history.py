"""A player's matches, as far as the viewer may list them."""

from dataclasses import dataclass
from datetime import datetime

from django.core.paginator import Page
from django.db.models import Prefetch, Q, QuerySet

from games.board.options import summary
from games.matches.lineup import Occupant
from games.matches.models import Match, Participant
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
class HistoryRow:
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


def seats(player_id: int) -> QuerySet[Participant]:
    """The player's seats in matches, with all that `played` reads."""
    named = Participant.objects.select_related("player").only(
        "match", "number", "level", "player__name", "player__ranked"
    )
    places = Participant.objects.filter(player=player_id).select_related("match", "performance")
    return places.prefetch_related(Prefetch("match__participants", named))


class Career:
    """A player's matches as one viewer may list them: invite-only ones only to their players.

    Performances have an index that holds all that is asked of them here. The few matches that
    have ended, and are yet to get theirs, come first.
    """

    def __init__(self, player_id: int, viewer_id: int | None, players: int | None) -> None:
        self.player_id = player_id
        own, waiting = Performance.objects.filter(player=player_id), Match.objects.ended()
        waiting = waiting.filter(rating_order=None, participants__player=player_id)
        shown = own
        if viewer_id != player_id:
            places = Participant.objects.values("match")
            shared = places.filter(player=viewer_id) if viewer_id else places.none()
            shown = own.filter(Q(listed=True) | Q(match__in=shared))
            waiting = waiting.filter(Q(listed=True) | Q(pk__in=shared))
        games = dict(waiting.values_list("pk", "players"))
        if players is None:
            biggest = own.order_by("-players").values_list("players", flat=True)[:1]
            players = max([*biggest, *games.values()], default=4)
        self.players = players
        self.performances = shown.filter(players=players)
        self._waiting = sorted((pk for pk in games if games[pk] == players), reverse=True)

    def page(self, result: str, rated: str, number: str | None) -> "Page[HistoryRow]":
        """One page of the matches. A filter that is not one of the choices narrows nothing."""
        graded, waiting = self.performances, self._waiting
        if waiting:
            graded = graded.exclude(match__in=waiting)  # they may have been graded since
        if result in RESULTS:
            graded, waiting = graded.filter(outcome__in=RESULTS[Outcome(result)]), []
        if rated in ("yes", "no"):
            graded, waiting = graded.filter(after__isnull=rated == "no"), []

        def read(first: int, end: int) -> list[HistoryRow]:
            later = slice(max(first - len(waiting), 0), max(end - len(waiting), 0))
            ids = graded.order_by("-match_id").values_list("match", flat=True)[later]
            order = [*waiting[first:end], *ids]
            places = seats(self.player_id).filter(match__in=order)
            return [played(each) for each in sorted(places, key=lambda p: order.index(p.match_id))]

        return nearest_page(number, len(waiting) + graded.count(), PER_PAGE, read)


def played(place: Participant) -> HistoryRow:
    match, seat = place.match, place.number
    rules, lineup, side = match.rules, match.lineup(), match.rules.side(seat)
    partner = rules.partner(seat)
    others = [(seat + step) % rules.players for step in rules.seats]
    # There is none yet while the match waits for a player who is away.
    performance = getattr(place, "performance", None) or Performance()
    return HistoryRow(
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
