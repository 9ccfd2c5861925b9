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


def ended_match(request: HttpRequest, key: str) -> Match:
    """The match, if the viewer may see it. A live one is not found: its log holds all the cards."""
    seated = Prefetch("participants", Participant.objects.select_related("player"))
    match = get_object_or_404(Match.objects.ended().prefetch_related(seated), key=key)
    if not may_see(match, request.user.pk):
        raise Http404
    return match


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
        records.Ending(match.ending, match.winner) if early else None,
    )
