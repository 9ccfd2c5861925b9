"""Putting games into the draw, deciding them and taking them out. All under the lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from django.utils import timezone

from games import broadcast
from games.matches.models import BoardSet
from games.matches.services import boards
from games.tournaments.effects import KnockOnEffects, Requester
from games.tournaments.models import Fixture, Format, Ruling
from games.tournaments.outcomes import DecidedBy, GameResult
from games.tournaments.pairing import knockout
from games.tournaments.pairing.meetings import Draw
from games.tournaments.programme import Programme
from games.tournaments.services import tables
from games.tournaments.services.locking import amending

JOB = "tournaments"
GONE_HOME_AFTER = timedelta(hours=3)  # from the latest draw


@contextmanager
def weighing(tournament_id: int, authority: Requester) -> Iterator[Programme]:
    """Make a change and all that follows from it, or raise `Unconfirmed` and make none."""
    with amending(tournament_id) as before:
        yield before
        after = _mended(Programme(before.tournament))
        effects = KnockOnEffects.between(before, after)
        authority.check(effects)
        for fixture in effects.dropped:
            if fixture in effects.lost:
                log(fixture, Ruling.Measure.DISCARDED, authority, GameResult())
        _mark_belated(effects, before, after)
        reveal_boards(before)


def add(programme: Programme, number: int, draw: Draw) -> None:
    """Store a round's games. One against a pair that has withdrawn is a walkover at once."""
    tournament, fixtures = programme.tournament, []
    duplicate = tournament.format == Format.DUPLICATE
    bye_wins = tournament.format in (Format.KNOCKOUT, Format.SWISS)
    board_set = boards.shuffle_set() if duplicate else None
    for position, (first, second) in draw.items():
        pairs = [programme.pairs[pair] for pair in (first, second) if pair]
        came = [not pair.withdrawn for pair in pairs]
        result = GameResult()
        if came != [True, True]:
            won = came if second or bye_wins else []
            result = GameResult.by_default(won, DecidedBy.WALKOVER if second else DecidedBy.BYE)
        online = duplicate or (tournament.online and any(pair.player_ids for pair in pairs))
        fixture = Fixture(tournament=tournament, round=number, position=position, boards=board_set)
        fixture.first_id, fixture.second_id = first, second
        fixture.decided, fixture.outcome = bool(result), result.packed()
        fixture.real, fixture.to_call = not online, online and not result
        fixtures.append(fixture)
    Fixture.objects.bulk_create(fixtures)
    broadcast.wake(JOB)


def change(fixture: Fixture, **columns: Any) -> None:
    """Update the row only, so that the object can be compared with what it becomes."""
    Fixture.objects.filter(pk=fixture.pk).update(**columns)


def decide(fixture: Fixture, result: GameResult, **columns: Any) -> None:
    tables.close(fixture)
    columns = {"to_call": False, "match": None, "margins": [], **columns}
    outcome = {"decided": bool(result), "outcome": result.packed()}
    change(fixture, reported=[], reporter=None, **outcome, **columns)


def reopen(fixture: Fixture, **columns: Any) -> None:
    """Open a game again, with new boards if its players may have seen the old ones."""
    if fixture.boards and (fixture.boards.shown_from or (fixture.table and fixture.table.match_id)):
        columns["boards"] = boards.shuffle_set()
    fixture.pads.all().delete()
    columns |= {"table": None, "to_call": not fixture.real, "drawn_at": timezone.now()}
    decide(fixture, GameResult(), **columns)
    broadcast.wake(JOB)


def drop(fixture: Fixture) -> None:
    tables.close(fixture)
    Fixture.objects.filter(pk=fixture.pk).delete()


def log(fixture: Fixture, measure: str, authority: Requester, after: GameResult) -> None:
    fixture.tournament.rulings.create(
        measure=measure,
        by_id=authority.player_id,
        round=fixture.round,
        first=fixture.first,
        second=fixture.second,
        before=fixture.outcome or fixture.reported,
        after=after.packed(),
    )


def _mended(programme: Programme) -> Programme:
    """Make each round of a knockout that has begun follow from the one before."""
    if programme.tournament.format != Format.KNOCKOUT:
        return programme
    for number in range(2, programme.round + 1):
        previous, third = programme.meetings_of(number - 1), programme.has_third_place(number)
        missing, stale = programme.bracket(number), []
        for fixture in (each for each in programme.fixtures if each.round == number):
            if knockout.may_stand(fixture.meeting, previous, third_place=third):
                missing.pop(fixture.position, None)
            else:
                stale.append(fixture)
                drop(fixture)
        if missing or stale:
            add(programme, number, missing)
            programme = Programme(programme.tournament)
    return programme


def _mark_belated(effects: KnockOnEffects, before: Programme, after: Programme) -> None:
    """Mark the games that are called anew after their round, when players cannot come at once."""
    reopened = [now for _was, now in effects.changed if not now.decided]
    for fixture in (*reopened, *effects.added):
        drawn_at = min(each.drawn_at for each in before.rounds[-1])
        gone_home = timezone.now() - drawn_at > GONE_HOME_AFTER
        change(fixture, belated=gone_home or fixture.round < after.round)


def reveal_boards(before: Programme) -> None:
    """Reveal the boards that no table is left to play."""
    board_sets = {fixture.boards_id for fixture in before.fixtures if fixture.boards_id}
    in_play = before.tournament.fixtures.filter(decided=False, boards__isnull=False)
    hidden = BoardSet.objects.filter(pk__in=board_sets, shown_from=None)
    for board_set in hidden.exclude(pk__in=in_play.values("boards")):
        boards.reveal(board_set)
