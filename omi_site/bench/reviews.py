"""Sets up the review's benchmark. It runs in a private site's `omi shell`."""

import json
from random import Random

from django.urls import reverse

from games import bots, engine
from games.bots import Level
from games.engine import Phase, Rules
from games.engine.deck import uniform, with_outcome
from games.matches import history
from games.matches.lineup import Occupant
from games.matches.services import log, results
from games.matches.steps import By, Ending
from omi_site.bench import seeding

RULES = Rules(shuffle="automatic", short_trump_redeal=False)


def print_deals(number: int) -> None:
    """Print each deal's path and cookie. Its players are beginners, who keep the coach busiest."""
    print(json.dumps([_deal(Random(seed)) for seed in range(number)]))


def _deal(rng: Random) -> tuple[str, str]:
    player = seeding.new_player()
    lineup = [Occupant(player.name, player.pk), *[Occupant("", level=Level.BEGINNER)] * 3]
    match = log.begin(RULES, uniform(RULES.deck, rng), lineup, dealer=rng.choice(RULES.seats))
    game = history.opening(match)
    while (deal := game.state.deal).phase is not Phase.SCORED:
        view = engine.view(game.state, deal.turn)
        action = None if deal.turn is None else bots.choose(view, Level.BEGINNER, rng)
        action = action or engine.legal_actions(game.state, deal.turn)[0]
        by = By.HOUSE if action.seat is None else By.BOT if action.seat else By.PERSON
        game = log.act(game, with_outcome(action, deal.deck, rng), by)
    results.end(game, Ending.AGREED)
    return reverse("replays:replay", args=[match.key, 0]), seeding.cookie_of(player)
