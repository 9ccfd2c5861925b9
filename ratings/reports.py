"""What an ended match did for each of its players, as one frozen value."""

from dataclasses import dataclass

from games.matches.models import Match, Participant
from ratings.assessing import grade_of, tallies_of
from ratings.grades import Grade
from ratings.models import Performance
from ratings.outcomes import Outcome, outcome_of, side_of
from ratings.tallies import PlayCounts

NOTICEABLE_WEIGHT = 0.9


@dataclass(frozen=True, slots=True)
class SeatReport:
    person: int
    players: int
    grade: Grade | None
    before: int | None
    after: int | None
    discounted: bool
    note: str  # why there is no change to show, if there is none
    left: bool = False
    beat_latecomer: bool = False

    @property
    def change(self) -> int | None:
        return None if self.before is None or self.after is None else self.after - self.before

    @property
    def shown(self) -> bool:
        """Whether there is anything to report, which an unrated small game has not."""
        return self.players == 4 or self.note != "unrated"


@dataclass(frozen=True, slots=True)
class MatchReport:
    seats: tuple[SeatReport, ...] = ()

    def of(self, player_id: int | None) -> SeatReport | None:
        return next((each for each in self.seats if each.person == player_id), None)


def read(match: Match | None) -> MatchReport:
    """A match's report; empty while it is live. Grades come from the log, not from the job."""
    if match is None or match.ended_at is None:
        return MatchReport()
    places = [place for place in match.participants.all() if place.person is not None]
    stored = Performance.objects.in_bulk([place.pk for place in places])
    by_seat = () if stored else tallies_of(match)
    seats = []
    for place in places:
        row = stored.get(place.pk) or Performance()
        tally: PlayCounts = by_seat[place.number] if by_seat else row.tally
        before, after = (None, None) if match.voided else (row.before, row.after)
        seats.append(
            SeatReport(
                person=place.person or 0,
                players=match.players,
                grade=grade_of(match, place, tally),
                before=before,
                after=after,
                discounted=after is not None and (row.weight or 0) < NOTICEABLE_WEIGHT,
                note=_why_no_change(match, place) if after is None else "",
                left=place.left,
                beat_latecomer=after is not None
                and after == before
                and any(
                    each.late and side_of(match, each) != side_of(match, place) for each in places
                ),
            )
        )
    return MatchReport(tuple(seats))


def _why_no_change(match: Match, place: Participant) -> str:
    if match.unrated:
        return "unrated"
    if match.voided:
        return "void"
    if place.late:
        return "late"
    if not place.ranked:
        return "generic"
    if match.settle_by:
        return "awaiting"
    return "no_result" if outcome_of(match, place) is Outcome.NONE else "pending"
