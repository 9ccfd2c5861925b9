"""A grade is a pure function of how a match ended and of what one seat did in it."""

from dataclasses import dataclass
from math import ceil
from typing import ClassVar

from django.db import models
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from ratings.outcomes import Outcome
from ratings.tallies import PlayCounts

LETTERS = {"S": 87, "A": 77, "B": 64, "C": 33, "D": 20, "E": 0}
"""The fewest points for each letter. Set with `omi calibrate_grades`."""


class Kind(models.TextChoices):
    RESULT = "result", _("Result")
    TOKENS = "tokens", _("Team tokens")
    TRICKS = "tricks", _("Your tricks")
    CALLS_MADE = "calls_made", _("Calls made")
    CALLS_BROKEN = "calls_broken", _("Calls broken")


WORTH = {
    Kind.RESULT: 30,
    Kind.TOKENS: 20,
    Kind.TRICKS: 20,
    Kind.CALLS_MADE: 15,
    Kind.CALLS_BROKEN: 15,
}

# The shares that earn nothing and full marks. Between equal players each part averages about half.
_SPANS = {
    Kind.RESULT: (0, 1),
    Kind.TOKENS: (0, 1),
    Kind.TRICKS: (1 / 8, 3 / 8),
    Kind.CALLS_MADE: (0, 1),
    Kind.CALLS_BROKEN: (0, 1 / 2),
}
_HALVES_OF_A_WIN = {Outcome.WON: 2, Outcome.DRAWN: 1}


@dataclass(frozen=True, slots=True)
class Part:
    kind: Kind
    count: int
    out_of: int  # 0 if there was no chance to earn it

    @property
    def worth(self) -> int:
        return WORTH[self.kind]

    @property
    def points(self) -> int:
        if not self.out_of:
            return 0
        nothing, full = _SPANS[self.kind]
        earned = (self.count / self.out_of - nothing) / (full - nothing)
        return round(self.worth * min(max(earned, 0), 1))

    @property
    def short(self) -> int:
        """How many more would have earned full marks."""
        if self.points == self.worth:
            return 0
        return ceil(self.out_of * _SPANS[self.kind][1]) - self.count


@dataclass(frozen=True)
class Grade:
    scale: ClassVar = tuple(LETTERS)

    parts: tuple[Part, ...]
    left: bool

    @cached_property
    def points(self) -> int:
        """The points out of 100. A part with no chance to earn it neither helps nor harms."""
        earned = sum(part.points for part in self.parts)
        possible = sum(part.worth for part in self.parts if part.out_of)
        return round(100 * earned / possible) if possible else 0

    @property
    def letter(self) -> str:
        points = 0 if self.left else self.points
        return next(letter for letter, fewest in LETTERS.items() if points >= fewest)

    @property
    def next_letter(self) -> tuple[str, int] | None:
        """The letter above, and the points that it takes."""
        above = [(letter, fewest) for letter, fewest in LETTERS.items() if fewest > self.points]
        return above[-1] if above else None


def grade(outcome: Outcome, ours: int, theirs: int, tally: PlayCounts) -> Grade:
    """Grade one seat's match. `ours` and `theirs` are the two sides' tokens."""
    parts = (
        Part(Kind.RESULT, _HALVES_OF_A_WIN.get(outcome, 0), 0 if outcome is Outcome.NONE else 2),
        Part(Kind.TOKENS, ours, ours + theirs),
        Part(Kind.TRICKS, tally.tricks, tally.tricks_played),
        Part(Kind.CALLS_MADE, tally.calls_made, tally.calls),
        Part(Kind.CALLS_BROKEN, tally.calls_broken, tally.calls_faced),
    )
    return Grade(parts, left=outcome is Outcome.LEFT)
