"""The settings of a server that a browser plays on: the site's own, but seeded and patient."""

import os
from collections import Counter
from datetime import timedelta
from pathlib import Path
from random import Random

from games.matches import chance, pacing
from games.tables import waits
from omi_site.settings import *  # noqa: F403


class Seeded:
    """Gives a test the same draws whichever tests came before it, from the seed in a file."""

    def __init__(self, seed_file):
        self.seed_file, self.draws = seed_file, Counter()

    def __getattr__(self, method):
        kind = self.seed_file.read_text(), method
        self.draws[kind] += 1
        return getattr(Random(f"{kind} {self.draws[kind]}"), method)


chance.rng = Seeded(Path(os.environ["SEED_FILE"]))

# A test must get in before each of these ends, on a machine that may stall.
pacing.CLOSE_OFFER = 90
waits.BOTS_FILL_AFTER = waits.LEASE = waits.VOTE = timedelta(seconds=90)
