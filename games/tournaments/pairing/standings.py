"""The order of the pairs under each format, with the figures that decide it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean

from games.duplicate.scoring import percentages, places
from games.tournaments.pairing import knockout
from games.tournaments.pairing.meetings import Meeting

ORDER = {
    "knockout": ("reached",),
    "round_robin": ("wins", "tied_wins", "difference", "tokens"),
    "swiss": ("wins", "opponent_wins", "difference"),
    "duplicate": ("percentage", "total"),
}
"""Each format's figures, in the order in which they count."""

WALKOVER_PERCENTAGE = 60


@dataclass(frozen=True, slots=True)
class Placing:
    pair: int
    place: int
    played: int
    wins: int
    figures: dict[str, float]  # the format's, in order


def standings(kind: str, field: Sequence[int], meetings: Sequence[Meeting]) -> list[Placing]:
    """The placings, best first. Level pairs share a place, and are listed by seed."""
    games: dict[int, list[Meeting]] = {pair: [] for pair in field}
    decided = sorted((each for each in meetings if each.decided), key=lambda each: each.round)
    for game in decided:
        if game.second is not None or kind == "swiss":  # only there is a bye a win
            for pair in game.pairs:
                games[pair].append(game)
    wins = {pair: sum(game.winner == pair for game in games[pair]) for pair in field}
    shares = _shares(decided) if kind == "duplicate" else {}

    def figure(name: str, pair: int) -> float:
        own = games[pair]
        opponents = [(game, other) for game in own if (other := game.opponent(pair)) is not None]
        match name:
            case "reached":
                lost_bye = [
                    each for each in decided if each.pairs == (pair,) and each.winner is None
                ]
                return knockout.reached(pair, own + lost_bye, knockout.rounds(len(field)))
            case "tied_wins":
                return sum(
                    game.winner == pair for game, other in opponents if wins[other] == wins[pair]
                )
            case "opponent_wins":
                return sum(wins[other] for _game, other in opponents)
            case "difference" | "total":
                return sum(won - given for won, given in (game.tokens(pair) for game in own))
            case "tokens":
                return sum(game.tokens(pair)[0] for game in own)
            case "percentage":
                return round(float(mean(shares.get(pair, [50]))), 6)
        return wins[pair]

    figures = {pair: {name: figure(name, pair) for name in ORDER[kind]} for pair in field}
    merits = {pair: tuple(figures[pair].values()) for pair in field}
    order = sorted(field, key=merits.__getitem__, reverse=True)
    return [
        Placing(pair, place, len(games[pair]), wins[pair], figures[pair])
        for pair, place in zip(order, places([merits[pair] for pair in order]), strict=True)
    ]


def _shares(decided: Sequence[Meeting]) -> dict[int, list[float]]:
    """Each pair's percentage in each of its games."""
    shares: dict[int, list[float]] = defaultdict(list)
    for game in decided:
        if game.second is not None and game.score is None:
            for pair in game.pairs:
                shares[pair].append(WALKOVER_PERCENTAGE * (game.winner == pair))
    played = [game for game in decided if game.score]
    for boards in {(game.round, game.boards) for game in played}:
        tables = [game for game in played if (game.round, game.boards) == boards]
        # A score that the organiser entered has no boards, so its total is compared instead.
        totals = percentages([[game.score[0] - game.score[1]] for game in tables if game.score])
        by_board = iter(percentages([game.margins for game in tables if game.margins]))
        for game, by_total in zip(tables, totals, strict=True):
            share = next(by_board) if game.margins else by_total
            for pair, own in zip(game.pairs, (share, 100 - share), strict=True):
                shares[pair].append(own)
    return shares
