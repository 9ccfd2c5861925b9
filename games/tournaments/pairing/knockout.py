"""A seeded bracket. Games 2n and 2n + 1 of a round feed game n of the next."""

from collections.abc import Sequence

from games.tournaments.pairing.meetings import Draw, Meeting

THIRD_PLACE = 1
"""The third-place game's position in the last round, beside the final."""


def rounds(size: int) -> int:
    return (size - 1).bit_length()


def opening(field: Sequence[int]) -> Draw:
    """The first round, with the top two seeds in different halves, the top four in quarters."""
    seeds = [0]
    while len(seeds) < len(field):
        seeds = [each for seed in seeds for each in (seed, 2 * len(seeds) - 1 - seed)]
    return {
        position: (field[high], field[low] if low < len(field) else None)
        for position, (high, low) in enumerate(zip(seeds[::2], seeds[1::2], strict=True))
    }


def following(previous: Sequence[Meeting], *, third_place: bool = False) -> Draw:
    """The games that are known so far. Where nobody comes through, the opponent has a bye."""
    draw: Draw = {}
    for position in sorted({each.position // 2 for each in previous}):
        feeders = _feeders(previous, position)
        if all(each.decided for each in feeders):
            if winners := [each.winner for each in feeders if each.winner is not None]:
                draw[position] = winners[0], winners[1] if len(winners) == 2 else None
            losers = [each.loser for each in feeders if each.loser is not None]
            if third_place and len(losers) == 2:
                draw[THIRD_PLACE] = losers[0], losers[1]
    return draw


def may_stand(game: Meeting, previous: Sequence[Meeting], *, third_place: bool = False) -> bool:
    """Whether `game` still follows from the round before, or was played and still may."""
    for_third = third_place and game.position == THIRD_PLACE
    feeders = _feeders(previous, 0 if for_third else game.position)
    if all(each.decided for each in feeders):
        drawn = following(previous, third_place=third_place).get(game.position)
        return drawn == (game.first, game.second)
    possible = {
        pair
        for each in feeders
        for pair in ([each.loser if for_third else each.winner] if each.decided else each.pairs)
    }
    return game.score is not None and possible.issuperset(game.pairs)


def reached(pair: int, games: Sequence[Meeting], last: int) -> int:
    """How far a pair got, from its own games: more is further. One still in is level with all."""
    for game in games:
        if game.decided and game.winner != pair:
            won_third = any(each.round == last and each.winner == pair for each in games)
            return 2 * game.round + (game.round == last - 1 and won_third)
    return 2 * last + 1


def _feeders(previous: Sequence[Meeting], position: int) -> list[Meeting]:
    feeders = [each for each in previous if each.position // 2 == position]
    return sorted(feeders, key=lambda each: each.position)
