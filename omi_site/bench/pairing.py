"""A large Swiss, played up to its last round. It runs in a private site's `omi shell`."""

import json
import time
from random import Random

from games.tournaments.models import Fixture, Format, Tournament, Venue
from games.tournaments.outcomes import GameResult
from games.tournaments.programme import Programme
from games.tournaments.services import entries, organising, rounds
from omi_site.bench.seeding import cookie_of, new_player


def print_swiss(pairs: int) -> None:
    """Print its address, its organiser's cookie, and the seconds that each draw took."""
    rng, organiser = Random(0), new_player()
    seconds: list[float] = []
    cup = organising.create(organiser, name="Cup", format=Format.SWISS, cards=Venue.REAL)
    entries.add_list(cup.pk, {at: [f"Nimal {at}", f"Kamala {at}"] for at in range(pairs)})
    while not seconds or len(seconds) < Programme(Tournament.objects.get()).last_round - 1:
        began = time.perf_counter()
        rounds.start(cup.pk)
        seconds.append(time.perf_counter() - began)
        games = list(cup.fixtures.filter(decided=False))
        for game in games:
            result = GameResult.of_score(*rng.sample([10, rng.randrange(10)], 2))
            game.decided, game.outcome = True, result.packed()
        Fixture.objects.bulk_update(games, ["decided", "outcome"])
    url, cookie = cup.get_absolute_url(), cookie_of(organiser)
    print(json.dumps({"url": url, "cookie": cookie, "seconds": seconds}))
