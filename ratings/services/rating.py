"""Rates entered matches in their order: for the first time, or again."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.db.models import Prefetch

from games import broadcast
from games.bots import Level
from games.matches.models import Match, Participant
from games.tables.models import Status, Table
from games.tables.services.locking import redraw
from ratings import formula
from ratings.models import FORMAT_VERSION, Ledger, Performance, Rating
from ratings.outcomes import left_early, outcome_of, side_of
from ratings.services import ledger as lock
from ratings.services.listing import relist
from ratings.standing import Change, Rival, Standing

BATCH = 40
_CHANGE = ("before", "after", "mu", "sigma", "weight", "rivals")


class Reckoning:
    """Everybody's standing as of the ledger's place, read when first needed and then kept."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.games: defaultdict[int, dict[int, Standing]] = defaultdict(dict)

    def rate_next(self) -> bool:
        """Whether there was anything to rate. After an exception, start a new reckoning."""
        matches = _matches_after(self.ledger.rated_through)
        if not matches:
            return False
        through = matches[-1].rating_order or 0
        rows = {match: _rated_rows(match) for match in matches}
        touched = {(row.players, row.player_id) for each in rows.values() for row in each}
        self._recall(touched)
        altered = [row for match in matches for row in self._rate(match, rows[match])]
        # Part of the way through a recomputation, a standing is not yet the present one.
        final = touched - _playing_after(through, touched)
        with lock.writing(self.ledger, through):
            Performance.objects.bulk_create(
                altered, update_conflicts=True, unique_fields=["participant"], update_fields=_CHANGE
            )
            self._publish(final)
            _redraw_results(matches)
        return True

    def _recall(self, wanted: Iterable[tuple[int, int]]) -> None:
        unknown = [(players, who) for players, who in wanted if who not in self.games[players]]
        for players in {players for players, _ in unknown}:
            fresh = {who: Standing() for game, who in unknown if game == players}
            past = Performance.objects.filter(
                player__in=fresh, players=players, order__lte=self.ledger.rated_through
            ).exclude(after=None)
            columns = past.order_by("player_id", "order").values_list(
                "format_version", "player", *_CHANGE, "at"
            )
            for version, who, before, after, mu, sigma, weight, rivals, at in columns:
                if version != FORMAT_VERSION:
                    raise ValueError("A newer release has rated these players. Ratings must wait.")
                met = tuple(Rival(*each) for each in rivals)
                fresh[who].add(Change(before, after, mu, sigma, weight, met, at))
            self.games[players].update(fresh)

    def _rate(self, match: Match, rows: Sequence[Performance]) -> list[Performance]:
        """Rate one match, and return the rows that this alters."""
        standings, changes = self.games[match.players], {}
        if rows and not match.voided:
            entrants = [_entrant(match, place) for place in match.participants.all()]
            changes = formula.changes(entrants, standings, rows[0].at)
        altered = []
        for row in rows:
            values: list[object] = [None, None, None, None, None, []]
            if change := changes.get(row.player_id):
                standings[row.player_id].add(change)
                values = [*change[:5], [list(rival) for rival in change.rivals]]
            if values != [getattr(row, name) for name in _CHANGE]:
                for name, value in zip(_CHANGE, values, strict=True):
                    setattr(row, name, value)
                altered.append(row)
        return altered

    def _publish(self, final: set[tuple[int, int]]) -> None:
        ratings = []
        for players, who in sorted(final):
            standing = self.games[players][who]
            if standing.matches:
                ratings.append(Rating.of(who, players, standing))
            else:
                Rating.objects.filter(player=who, players=players).delete()
        Rating.objects.store(ratings)
        if final:
            relist(Rating.objects.filter(player__in=[who for _, who in final]))
            broadcast.lobby_changed()


def _matches_after(order: int) -> list[Match]:
    places = Participant.objects.select_related("performance").order_by("number")
    later = Match.objects.filter(rating_order__gt=order).order_by("rating_order")
    return list(later.prefetch_related(Prefetch("participants", places))[:BATCH])


def _rated_rows(match: Match) -> list[Performance]:
    rows = [getattr(place, "performance", None) for place in match.participants.all()]
    return [row for row in rows if row and row.order is not None]


def _entrant(match: Match, place: Participant) -> formula.Entrant:
    bot = Level(place.level) if place.level else None
    return formula.Entrant(
        side=side_of(match, place),
        outcome=outcome_of(match, place),
        person=None if place.late else place.person,
        ranked=place.ranked,
        bot=Level.CLUB if left_early(place) else bot,
        late=place.late,
    )


def _playing_after(order: int, touched: set[tuple[int, int]]) -> set[tuple[int, int]]:
    later = Performance.objects.filter(player__in={who for _, who in touched}, order__gt=order)
    return set(later.values_list("players", "player").distinct())


def _redraw_results(matches: Sequence[Match]) -> None:
    showing = Table.objects.filter(match__in=matches, status=Status.FINISHED).order_by("pk")
    for table_id in list(showing.values_list("pk", flat=True)):
        redraw(table_id)
