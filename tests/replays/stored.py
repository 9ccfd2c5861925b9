"""Matches in the database, for replays to read."""

from random import Random

from accounts.services import create_player
from games.bots import Level
from games.matches import history
from games.matches.lineup import Occupant
from games.matches.models import Match
from games.matches.services import log, results
from games.matches.steps import By, Ending
from tests.engine.playouts import random_match, random_rules

PLAIN = {"players": 4, "partner_close": False, "honour": False, "target": 2}


def playout(seed=1, **options):
    rng = Random(seed)
    return random_match(random_rules(rng, **PLAIN | options), rng)


def store(played, people=("Nimal", "Kamala"), stop=-1, ending=Ending.PLAYED, by=None):
    """`played` up to `stop`, with bots in the seats after `people`. `by` is by action number."""
    opening = played.states[0]
    lineup = [Occupant(name, create_player(name).pk) for name in people]
    lineup += [Occupant("", level=Level.CLUB)] * (opening.rules.players - len(people))
    match = log.begin(opening.rules, opening.deal.deck, lineup, dealer=opening.deal.dealer)
    game = history.opening(match)
    for number, action in enumerate(played.actions[:stop]):
        usual = By.HOUSE if action.seat is None else By.PERSON
        game = log.act(game, action, (by or {}).get(number, usual))
    if ending:
        results.end(game, ending)
    return Match.objects.get(pk=match.pk)
