"""Reads how each person did in an ended match from its history. Writes nothing."""

import logging
from collections.abc import Sequence

from games.engine import Rules
from games.matches import history
from games.matches.models import Match, Participant
from ratings.grades import Grade, grade
from ratings.models import Performance
from ratings.outcomes import Outcome, left_early, outcome_of, side_of
from ratings.tallies import PlayCounts, tallies

logger = logging.getLogger(__name__)


def tallies_of(match: Match) -> Sequence[PlayCounts]:
    """Each seat's counts. Empty for the small games, and for a log that does not replay."""
    if match.players != 4 or not match.rounds:
        return ()
    try:
        return tallies(history.load(match).state)
    except history.BrokenLog as error:
        logger.error("A match cannot be graded. %s", error)
        return ()


def performances(match: Match, by_seat: Sequence[PlayCounts]) -> list[Performance]:
    """A match's performances, unsaved and not yet rated. Prefetch its participants."""
    assert match.ended_at is not None
    people: dict[int | None, int | None] = {
        place.number: place.person for place in match.participants.all()
    }
    found = []
    for place in match.participants.all():
        if place.person is None:
            continue
        tally = by_seat[place.number] if by_seat else PlayCounts()
        graded = grade_of(match, place, tally)
        found.append(
            Performance(
                participant=place,
                player_id=place.person,
                players=match.players,
                at=match.ended_at,
                outcome=outcome_of(match, place),
                match=match,
                partner_id=people.get(Rules(players=match.players).partner(place.number)),
                listed=match.listed,
                grade=graded.letter if graded else "",
                order=match.rating_order if place.ranked and not match.unrated else None,
                **{name: getattr(tally, name) for name in Performance.TALLY},
            )
        )
    return found


def grade_of(match: Match, place: Participant, tally: PlayCounts) -> Grade | None:
    """A seat's grade. None if no deal was finished, or they left in the free rounds."""
    outcome = outcome_of(match, place)
    judged = tally.calls + tally.calls_faced + tally.tricks_played or outcome is Outcome.LEFT
    if match.players != 4 or left_early(place) or not judged or not match.score:
        return None
    side = side_of(match, place)
    return grade(outcome, match.score[side], match.score[1 - side], tally)
