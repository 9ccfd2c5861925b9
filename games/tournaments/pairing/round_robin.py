"""Everybody meets once, by the circle method."""

from collections.abc import Sequence

from games.tournaments.pairing.meetings import Draw


def rounds(size: int) -> int:
    return size - 1 + size % 2


def draw(field: Sequence[int], number: int) -> Draw:
    """Draw round `number`, from 1. The top two seeds meet last."""
    others: list[int | None] = [*field[1:], *[None] * (len(field) % 2)]
    turn = len(others) - (number - 1)
    circle = [field[0], *others[turn:], *others[:turn]]
    games = [
        [pair for pair in (circle[at], circle[-1 - at]) if pair is not None]
        for at in range(len(circle) // 2)
    ]
    games.sort(key=len, reverse=True)
    return {at: (game[0], game[1] if game[1:] else None) for at, game in enumerate(games)}
