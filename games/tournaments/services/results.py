"""A game's result: entered or corrected by an organiser, or reported by its pairs."""

from contextlib import suppress
from typing import Any

from django.utils.translation import gettext as _

from games import broadcast
from games.matches.refusal import NOT_NOW, Refused
from games.tournaments.effects import Requester, Unconfirmed, under_way
from games.tournaments.models import Fixture, Format, Pair, Ruling, Tournament
from games.tournaments.outcomes import GameResult
from games.tournaments.services import fixtures
from games.tournaments.services.locking import amending


def rule(tournament_id: int, fixture_id: int, result: GameResult, authority: Requester) -> None:
    """Store the organiser's result. An empty one reopens the game."""
    with fixtures.weighing(tournament_id, authority) as programme:
        fixture = programme.fixture(fixture_id)
        _check(programme.tournament, result)
        if result == fixture.result:
            return
        if result:
            confirmed = {"match": fixture.match} if result == fixture.report else {}
            fixtures.decide(fixture, result, **confirmed)
            measure = Ruling.Measure.CORRECTED if fixture.decided else Ruling.Measure.ENTERED
        elif any(pair.withdrawn for pair in fixture.pairs):
            raise Refused(_("One of these pairs has withdrawn. Let it back in first."))
        else:
            fixtures.reopen(fixture)
            measure = Ruling.Measure.REOPENED
        fixtures.log(fixture, measure, authority, result)


def report(pair: Pair, fixture_id: int, result: GameResult) -> None:
    """Store one pair's report, which becomes the result when the other pair gives the same."""
    with amending(pair.tournament_id) as programme:
        fixture = programme.fixture(fixture_id)
        if pair not in fixture.pairs or not fixture.real:
            raise Refused(NOT_NOW)
        _check(programme.tournament, result)
        side = fixture.pairs.index(pair)
        if fixture.decided:
            if result != fixture.result:
                raise Refused(_("This game has its result. Ask the organiser to correct it."))
        elif result == fixture.report and fixture.reporter == 1 - side:
            accept(fixture, result)
        else:
            fixtures.change(fixture, reported=result.packed(), reporter=side)


def accept(fixture: Fixture, result: GameResult, **columns: Any) -> None:
    """Decide a game, unless that would undo a later one: then it waits for the organiser."""
    with suppress(Unconfirmed):
        with fixtures.weighing(fixture.tournament_id, Requester()):
            fixtures.decide(fixture, result, **columns)
        return
    fixtures.decide(fixture, GameResult(), **columns)
    fixtures.change(fixture, reported=result.packed())


def move(tournament_id: int, fixture_id: int, *, real: bool) -> None:
    """Have an open game played with real cards, or online."""
    with amending(tournament_id) as programme:
        fixture = programme.fixture(fixture_id)
        if fixture.real == real:
            return
        if fixture.decided or under_way(fixture) or fixture.boards_id:
            raise Refused(NOT_NOW)
        if not real and sum(len(pair.player_ids) for pair in fixture.pairs) < 4:
            raise Refused(
                _("To play online, all four must first claim their places by their links.")
            )
        fixtures.decide(fixture, GameResult(), real=real, to_call=not real, table=None)
        broadcast.wake(fixtures.JOB)


def _check(tournament: Tournament, result: GameResult) -> None:
    if result.score and tournament.format != Format.DUPLICATE:
        if result.side is None:
            raise Refused(_("A game cannot end level. Play on until somebody scores."))
        if min(result.score) >= (target := tournament.rules.target):
            raise Refused(_("Only one pair can reach %(target)s."), target=target)
