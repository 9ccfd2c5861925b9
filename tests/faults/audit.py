"""Runs in a site's `omi shell`, and holds its database to what the players saw."""

import json
import time
from pathlib import Path

from games.engine import Phase, Verb
from games.matches import history
from games.matches.models import Match, Participant
from ratings.models import Ledger, Performance, Rating

PATIENCE_SECONDS = 60


def audit(path):
    sightings = json.loads(Path(path).read_text())
    assert sightings, "Nobody saw anything."
    for match_id, seen in sightings.items():
        match = Match.objects.get(pk=match_id)
        # Replaying refuses a gap, and a move that is there twice.
        games = list(history.replayed(match))
        assert (match.ending, match.winner) == ("played", games[-1].winner), match
        for sighting in seen:
            _check(games, *sighting)
    _check_rated_once(Match.objects.filter(pk__in=sightings))


def _check(games, version, seat, hand, trick):
    assert version < len(games), f"Entry {version} was seen, but is not in the log."
    deal = games[version].state.deal
    assert deal.phase is Phase.PLAY
    assert hand == sorted(deal.hands[seat])
    played = [action.argument for action in deal.actions if action.verb is Verb.PLAY]
    assert trick == sorted(played[-(len(played) % 4 or 4) :])


def _check_rated_once(matches):
    deadline = time.monotonic() + PATIENCE_SECONDS
    # A match gets its place in the order first, and is rated in a later transaction.
    while matches.filter(rating_order__lte=_rated_through()).count() < matches.count():
        assert time.monotonic() < deadline, "A finished match was never rated."
        time.sleep(0.1)
    places = Participant.objects.filter(match__in=matches, player__isnull=False)
    for place in places:
        assert Performance.objects.get(participant=place).after is not None
        played = places.filter(player=place.player).count()
        assert Rating.objects.get(player=place.player).matches == played


def _rated_through():
    return Ledger.objects.values_list("rated_through", flat=True).first() or 0
