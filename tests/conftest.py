from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from django.utils import timezone

from games.matches import chance

pytest_plugins = ["tests.live.fixtures", "tests.migrated"]


class Clock:
    """Stands in for `timezone.now`, and moves only when a test moves it."""

    def __init__(self):
        self.now = datetime(2027, 4, 13, 12, tzinfo=UTC)

    def tick(self, seconds=0, **more):
        self.now += timedelta(seconds=seconds, **more)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock


@pytest.fixture(autouse=True)
def _seeded_chance(monkeypatch):
    monkeypatch.setattr(chance, "rng", Random(0))
