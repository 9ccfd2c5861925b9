import random
import secrets
from datetime import UTC, datetime, timedelta
from itertools import count
from random import Random

import pytest
from django.utils import timezone

from games.matches import chance

pytest_plugins = ["tests.live.fixtures", "tests.migrated"]

START = datetime(2027, 4, 13, 12, tzinfo=UTC)
IN_REAL_TIME = ("browser", "faults", "layout")  # They share their clock with other programs.


class Clock:
    """Stands in for `timezone.now`, and moves only when a test moves it."""

    def __init__(self):
        self.now = START

    def tick(self, seconds=0, **more):
        self.now += timedelta(seconds=seconds, **more)


@pytest.fixture
def clock(monkeypatch, _same_on_every_run):
    clock = Clock()
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock


@pytest.fixture(autouse=True)
def _same_on_every_run(request, monkeypatch):
    """Seeds every shuffle, code and token. Without `clock`, each look at the time moves it 1 µs."""
    monkeypatch.setattr(chance, "rng", Random(0))
    if request.path.parent.name in IN_REAL_TIME:
        return
    rng, looks = Random(request.node.nodeid), count()
    random.seed(0)
    monkeypatch.setattr(secrets, "choice", rng.choice)
    monkeypatch.setattr(secrets, "randbelow", rng.randrange)
    monkeypatch.setattr(secrets, "token_bytes", rng.randbytes)
    monkeypatch.setattr(timezone, "now", lambda: START + timedelta(microseconds=next(looks)))
