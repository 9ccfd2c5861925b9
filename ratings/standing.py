"""All that the ratings know of one player in one game: the sum of their rated matches."""

from collections import deque
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from math import copysign
from typing import NamedTuple

START = 1500
START_SIGMA = 150.0

MATCHES_TO_ESTABLISH = 10
OPPONENTS_TO_ESTABLISH = 6

DAY = timedelta(days=1)
EACH_REPEAT = 0.7
"""What a match counts for, against the one before it with the same opponent that day."""

LIMIT_WITH_ONE = 40
LIMIT_WITH_NEWCOMERS = 60
"""The net points that can be won from, or lost to, one opponent and all newcomers together."""

MOST_ADVANCE = 10
"""How far the leaderboard lets the number shown run ahead of the estimate's proven part."""

TABLE_MATES = OPPONENTS_TO_ESTABLISH
"""A match against any of so many latest established opponents proves nothing."""

EACH_PROOF = 0.1
"""The share of the unproven points that a match against other established players proves."""

_NEWCOMERS = 0


class Rival(NamedTuple):
    """An opponent, as they were at the time."""

    person: int
    ranked: bool
    established: bool

    @property
    def purse(self) -> int:
        """The key that gains are limited by. Names are free, so all unproven ones share one."""
        return self.person if self.established else _NEWCOMERS

    @property
    def limit(self) -> int:
        return LIMIT_WITH_ONE if self.established else LIMIT_WITH_NEWCOMERS


class Change(NamedTuple):
    """What one match did to one player's rating."""

    before: int
    after: int
    mu: float
    sigma: float
    weight: float  # 1 if the match counted in full
    rivals: tuple[Rival, ...]
    at: datetime


@dataclass(slots=True)
class Standing:
    points: int = START  # the number shown
    mu: float = START
    sigma: float = START_SIGMA
    matches: int = 0
    played_at: datetime | None = None
    _opponents: set[int] = field(default_factory=set)
    _takings: dict[int, float] = field(default_factory=dict)
    _recent: deque[Change] = field(default_factory=deque)
    _table_mates: deque[int] = field(default_factory=lambda: deque(maxlen=TABLE_MATES))
    _unproven: float = 0  # net points from matches that would be easy to arrange

    @property
    def opponents(self) -> int:
        """How many different ranked players have been faced."""
        return len(self._opponents)

    @property
    def provisional(self) -> bool:
        return self.matches < MATCHES_TO_ESTABLISH or self.opponents < OPPONENTS_TO_ESTABLISH

    @property
    def board_points(self) -> int:
        """The leaderboard's figure. Every win shows a point, but worthless wins do not pile up.

        The provisional list takes unproven points on trust, or a new site would have no order.
        """
        unproven = 0 if self.provisional else max(self._unproven, 0)
        return min(self.points, round(self.mu - unproven) + MOST_ADVANCE)

    def weight(self, rivals: tuple[Rival, ...], at: datetime) -> float:
        """What a match counts for, by the opponent most often met in the day before it."""
        met = [each.person for past in self._recent if past.at > at - DAY for each in past.rivals]
        return EACH_REPEAT ** max(met.count(rival.person) for rival in rivals)

    def room(self, gain: float, rivals: tuple[Rival, ...]) -> float:
        """The share of a gain or a loss that counts: it fades from half-way to a limit."""
        direction = copysign(1, gain)
        reached = max(direction * self._takings.get(each.purse, 0) / each.limit for each in rivals)
        return min(max(2 * (1 - reached), 0), 1)

    def add(self, change: Change) -> None:
        for purse, limit in {(rival.purse, rival.limit) for rival in change.rivals}:
            takings = self._takings.get(purse, 0) + change.mu - self.mu
            # With no floor, points could be parked with a friend by leaving on purpose.
            self._takings[purse] = max(takings, -limit)
        self._prove(change)
        self._opponents.update(rival.person for rival in change.rivals if rival.ranked)
        self._recent.append(change)
        while self._recent[0].at <= change.at - DAY:
            self._recent.popleft()
        self.points, self.mu, self.sigma = change.after, change.mu, change.sigma
        self.matches += 1
        self.played_at = change.at

    def _prove(self, change: Change) -> None:
        established = [rival.person for rival in change.rivals if rival.established]
        strangers = [person for person in established if person not in self._table_mates]
        if established and strangers == established:
            # Net losses are forgotten here, or they would be a credit for later farming.
            self._unproven = max(self._unproven, 0) * (1 - EACH_PROOF * change.weight)
        else:
            self._unproven += change.mu - self.mu
        self._table_mates.extend(strangers)
