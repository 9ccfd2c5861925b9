"""A game of a tournament, as pairing and standings see it."""

from dataclasses import dataclass

Draw = dict[int, tuple[int, int | None]]
"""A round's games by position. A pair drawn against None has a bye."""


@dataclass(frozen=True, slots=True)
class Meeting:
    round: int
    position: int
    first: int
    second: int | None
    decided: bool = False
    winner: int | None = None  # none if neither came, or if a set of boards ended level
    score: tuple[int, int] | None = None  # none unless it was played out
    boards: int | None = None  # names the set of boards that it was played on
    margins: tuple[int, ...] = ()  # the first pair's, board by board

    @property
    def pairs(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def loser(self) -> int | None:
        return None if self.winner is None else self.opponent(self.winner)

    def opponent(self, pair: int) -> int | None:
        return self.second if pair == self.first else self.first

    def tokens(self, pair: int) -> tuple[int, int]:
        """The tokens that `pair` won, and those that it gave."""
        first, second = self.score or (0, 0)
        return (first, second) if pair == self.first else (second, first)
