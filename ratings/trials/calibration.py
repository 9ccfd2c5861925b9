"""How grades fall between equal players."""

from collections.abc import Iterator
from random import Random

from games.engine import Rules
from ratings.grades import Grade, grade
from ratings.outcomes import Outcome
from ratings.tallies import tallies
from ratings.trials.bot_matches import opening, played


def grades(rules: Rules, matches: int, seed: int) -> Iterator[tuple[Outcome, Grade]]:
    """The grades of seeded matches, four for each."""
    rng = Random(seed)
    for _ in range(matches):
        *_, (_action, last) = played(opening(rules, rng), rng)
        score, winner = last.score, last.winner
        for seat, tally in enumerate(tallies(last)):
            side = rules.side(seat)
            outcome = Outcome.WON if side == winner else Outcome.LOST
            yield outcome, grade(outcome, score[side], score[1 - side], tally)
