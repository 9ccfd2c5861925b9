"""What follows from the tables, unasked. It looks only at how things stand, so any worker may
run it, twice or late: tables are opened, results taken, and the absent lose."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import OperationalError
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.duplicate.scoring import margin
from games.matches import history
from games.matches.models import Match
from games.matches.refusal import Refused
from games.matches.steps import Ending
from games.prepared import prepared
from games.tables.models import Status, Table
from games.tables.services import reserving
from games.tournaments.effects import Requester
from games.tournaments.models import Fixture, Ruling
from games.tournaments.outcomes import DecidedBy, GameResult
from games.tournaments.services import fixtures, results, tables
from games.tournaments.services.locking import locked

logger = logging.getLogger(__name__)


def due() -> list[tuple[int, int]]:
    """The tournament's id and the game's, for each game that needs attention."""
    return _due(timezone.now())


@prepared
def _due(now: datetime) -> QuerySet[Fixture, tuple[int, int]]:
    waiting, voided = (each.values_list("tournament", "pk") for each in (_open(now), _voided()))
    return waiting.order_by().union(voided.order_by(), all=True).order_by("pk")


def see_to(tournament_id: int, fixture_id: int) -> None:
    try:
        with suppress(Refused), locked(tournament_id):
            if fixture := _voided().filter(pk=fixture_id).first():
                _reopen(fixture, match=fixture.match)
            elif fixture := _open(timezone.now()).filter(pk=fixture_id).first():
                _advance(fixture)
    except OperationalError:
        raise
    except Exception:  # one game's fault must not stop the rest
        logger.exception("Could not see to game %s.", fixture_id)


def extend_time_limits(down: timedelta) -> None:
    """Add downtime to the open online games. A match that has begun has it in its own log."""
    timed = Fixture.objects.filter(decided=False, real=False, tournament__time_limit__isnull=False)
    for tournament_id in sorted(set(timed.values_list("tournament", flat=True))):
        with suppress(Refused), locked(tournament_id):
            games = timed.filter(tournament=tournament_id)
            games.update(drawn_at=F("drawn_at") + down)
            for table in Table.objects.filter(pk__in=games.values("table")):
                if table.readable:
                    table.terms = table.terms.delayed(down)
                    table.save(update_fields=["stored_terms"])


def _open(now: datetime) -> QuerySet[Fixture]:
    # A table with a deadline pending has yet to be allowed for any downtime.
    late = Q(table__answer_by__lte=now, table__due_at=None)
    ended = Q(table__status__in=(Status.FINISHED, Status.CLOSED))
    restored = Q(match__voided=False, table__status=Status.WAITING)
    waiting = Fixture.objects.filter(decided=False, real=False, reported=[])
    return waiting.filter(Q(to_call=True) | late | ended | restored)


def _voided() -> QuerySet[Fixture]:
    counted = Q(decided=True) | ~Q(reported=[])
    return Fixture.objects.filter(counted, match__voided=True)


def _advance(fixture: Fixture) -> None:
    table = fixture.table
    still_in = [not pair.withdrawn for pair in fixture.pairs]
    if table is None and all(still_in):
        tables.open_for(fixture)
    elif table is None:
        results.accept(fixture, GameResult.by_default(still_in))
    elif table.status in (Status.FINISHED, Status.CLOSED):
        _take(fixture, table.match)
    elif fixture.match and not fixture.match.voided:
        _take(fixture, fixture.match)
    elif (came := reserving.give_up(table.pk)) is not None:
        results.accept(fixture, GameResult.by_default(came))


def _take(fixture: Fixture, match: Match | None) -> None:
    if match is None or match.ending == Ending.ABORTED:
        _reopen(fixture)
    elif match.ending in (Ending.PLAYED, Ending.TIMED):
        if match.boards_id and not match.readable:
            return  # a worker of the newer release will take it
        played = {"boards": match.boards, "margins": _margins(match) if match.boards_id else []}
        results.accept(fixture, GameResult.of_score(*match.score), match=match, **played)
    else:
        results.accept(fixture, GameResult(DecidedBy.FORFEIT, match.winner), match=match)


def _margins(match: Match) -> list[int]:
    """The first pair's margin on each board of a duplicate game.

    It is empty if the log cannot be replayed, and the standings then use the game's total.
    """
    try:
        return [margin(deal.award) for deal in history.load(match).state.results]
    except history.BrokenLog as error:
        logger.error("A game's boards cannot be scored one by one. %s", error)
        return []


def _reopen(fixture: Fixture, match: Match | None = None) -> None:
    """Reopen a voided game. Its `match` counts again if it is restored before the new one."""
    with fixtures.weighing(fixture.tournament_id, Requester(final=True)):
        fixtures.reopen(fixture, match=match)
        fixtures.log(fixture, Ruling.Measure.REOPENED, Requester(), GameResult())
