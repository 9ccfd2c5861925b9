"""Finds an ended match, and makes its record."""

from contextlib import suppress
from typing import Any

from django.db.models import Prefetch
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from games import records
from games.matches import history
from games.matches.game import Game
from games.matches.models import Match, Participant
from games.matches.signals import may_see
from games.matches.steps import By, Ending

FOR_A_PERSON = (By.STAND_IN, By.TIMEOUT)
"""The moves that a bot made in a person's seat."""


def ended_match(request: HttpRequest, key: str, deal: int | None = None) -> Match:
    """The match, if the viewer may see it, or else that one deal of it.

    A live one is not found, for its log holds all the cards. The exception is one deal of the
    viewer's own match with bots: `timeline_of` refuses a deal that has not been scored.
    """
    seated = Prefetch("participants", Participant.objects.select_related("player"))
    match = get_object_or_404(Match.objects.prefetch_related(seated), key=key)
    if match.ended_at:
        shown = may_see(match, request.user.pk, deal)
    else:
        own = own_seat(match, request.user.pk) is not None
        shown = deal is not None and match.terms.solo and own
    if not shown:
        raise Http404
    return match


def own_seat(match: Match, player_id: int | None) -> int | None:
    seats = (each.number for each in match.participants.all() if each.player_id == player_id)
    return None if player_id is None else next(seats, None)


def readable_log(match: Match) -> list[Game]:
    """The opening and the game after each entry, as far as a damaged log replays."""
    games: list[Game] = []
    with suppress(history.BrokenLog):
        for game in history.replayed(match):
            games.append(game)
    if not games:
        raise Http404
    return games


def record_of(match: Match) -> dict[str, Any]:
    opening, *later = readable_log(match)
    steps = [game.last for game in later if game.last]
    moves = [
        records.Move(step.action, step.at, step.by in FOR_A_PERSON) for step in steps if step.action
    ]
    early = match.ending != Ending.PLAYED
    return records.write_record(
        opening.state,
        [each.name or "Anonymous" for each in match.lineup()],
        moves,
        records.EarlyEnd(match.ending, match.winner) if early else None,
    )
