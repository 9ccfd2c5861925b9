"""Players of known skill, rated by the site's own formula."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from math import exp
from random import Random
from statistics import correlation

from games.bots import Level
from games.engine import Rules
from games.matches.lineup import Occupant, why_unrated
from ratings.formula import Entrant, changes
from ratings.outcomes import Outcome
from ratings.standing import Standing

SKILL_SPREAD = 0.4
"""In log-odds: a partner one deviation better turns an even match into 60 to 40."""

MATCHES_A_DAY = 3


class League:
    def __init__(self, size: int, players: int, seed: int) -> None:
        self.rng, self.rules = Random(seed), Rules.parse({"players": players})
        self.skills = {person: self.rng.gauss(0, SKILL_SPREAD) for person in range(1, size + 1)}
        self.standings: defaultdict[int, Standing] = defaultdict(Standing)
        self.now = datetime(2027, 1, 1, tzinfo=UTC)

    def play_rounds(self, rounds: int) -> None:
        """Play rounds, in each of which everybody plays once, at a table drawn at random."""
        people, players = list(self.skills), self.rules.players
        for _ in range(rounds):
            self.rng.shuffle(people)
            self.now += timedelta(days=1) / MATCHES_A_DAY
            for first in range(0, len(people) - players + 1, players):
                table = people[first : first + players]
                sides = range(self.rules.sides)
                odds = [exp(sum(self.skills[p] for p in table[s :: len(sides)])) for s in sides]
                self.record([named(person) for person in table], self.rng.choices(sides, odds)[0])

    def record(self, lineup: Sequence[Occupant], winner: int) -> None:
        if why_unrated(self.rules, lineup, practice=False):
            return
        entrants = []
        for seat, each in enumerate(lineup):
            side = self.rules.side(seat)
            outcome = Outcome.WON if side == winner else Outcome.LOST
            entrants.append(Entrant(side, outcome, each.player_id, each.ranked, each.level))
        for person, change in changes(entrants, self.standings, self.now).items():
            self.standings[person].add(change)

    def board(self) -> list[int]:
        """The league's own members, best first."""

        def merit(person: int) -> tuple[int, int]:
            return self.standings[person].board_points, self.standings[person].points

        return sorted(self.skills, key=merit, reverse=True)

    def agreement(self) -> float:
        """Spearman's correlation between the leaderboard's order and the true one."""
        true_order = sorted(self.skills, key=lambda person: -self.skills[person])
        true_places = [true_order.index(person) for person in self.board()]
        return correlation(range(len(true_places)), true_places)


def named(person: int) -> Occupant:
    return Occupant(f"Player {person}", person, ranked=True)


def generic(person: int) -> Occupant:
    return Occupant("Guest", person)


BOT = Occupant("Bot", level=Level.BEGINNER)
