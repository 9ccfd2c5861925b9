"""Ways of arranging wins, tried by the player in the middle of a league's leaderboard."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from itertools import count, repeat

from games.matches.lineup import Occupant
from ratings.trials.league import BOT, League, generic, named

WINS_A_DAY = 10

Farm = Callable[[League, int], Iterator[list[Occupant]]]
"""Yields the three other seats of each match that the farmer is to win, in order of play."""


def bots(league: League, farmer: int) -> Iterator[list[Occupant]]:
    return repeat([BOT, BOT, BOT])


def guests(league: League, farmer: int) -> Iterator[list[Occupant]]:
    """Line-ups with a generic name in a second browser, which makes a match with bots rated."""
    return ([generic(person), BOT, BOT] for person in count(len(league.skills) + 1))


def fresh_names(league: League, farmer: int) -> Iterator[list[Occupant]]:
    return ([named(first + n) for n in range(3)] for first in count(len(league.skills) + 1, 3))


def friends(league: League, farmer: int, number: int) -> Iterator[list[Occupant]]:
    """Line-ups of established players, who take turns to partner the farmer and to sit out."""
    board = league.board()
    circle = [named(person) for person in board[board.index(farmer) + 1 :][:number]]
    return (league.rng.sample(circle, 3) for _ in count())


def everybody(league: League, farmer: int) -> Iterator[list[Occupant]]:
    """Line-ups from the league at large: no farm, but the yardstick."""
    others = [person for person in league.skills if person != farmer]
    return ([named(person) for person in league.rng.sample(others, 3)] for _ in count())


FARMS: dict[str, Farm] = {
    "bots": bots,
    "bots and a generic name": guests,
    "a stream of fresh names": fresh_names,
    "the same three friends": partial(friends, number=3),
    "the same six friends": partial(friends, number=6),
}


@dataclass(frozen=True)
class FarmingResult:
    points: int  # on the leaderboard
    place: int


def harvests(league: League, farm: Farm, wins: int) -> list[FarmingResult]:
    """Where the farmer stands before the first win, and after each. `league` is left as it was."""
    league = deepcopy(league)
    farmer = league.board()[len(league.skills) // 2]

    def harvest() -> FarmingResult:
        place = league.board().index(farmer) + 1
        return FarmingResult(league.standings[farmer].board_points, place)

    found, tables = [harvest()], farm(league, farmer)
    for _ in range(wins):
        league.now += timedelta(days=1) / WINS_A_DAY
        others = next(tables)[: league.rules.players - 1]
        league.record([named(farmer), *others], winner=0)
        found.append(harvest())
    return found
