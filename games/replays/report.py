"""A finished review, arranged for reading."""

from collections import Counter
from dataclasses import dataclass

from games.bots import Explanation, Why
from games.engine import Action, Verb
from games.replays.judging import Hindsight
from games.replays.marks import Mark, accuracy, mark_for
from games.replays.models import Judgement, Review
from games.replays.spot import Spot
from games.replays.timeline import Decision, Timeline

_COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class Moment:
    at: int
    seat: int
    deal: int
    trick: int | None  # from 1; None for a call
    chosen: Action
    loss: float
    better: Action | None
    reason: Explanation | None
    hindsight: Hindsight | None

    @property
    def mark(self) -> Mark | None:
        return mark_for(self.loss)

    @property
    def spot(self) -> Spot:
        """Shown as its player saw it."""
        return Spot(self.at, self.seat)

    @property
    def missed_in_hindsight(self) -> bool:
        return self.hindsight is not None and self.hindsight.argument != self.chosen.argument


@dataclass(frozen=True, slots=True)
class SeatAccuracy:
    accuracy: int | None
    marks: tuple[int, ...]  # how many of each `Mark`


@dataclass(frozen=True, slots=True)
class ReviewReport:
    moments: tuple[Moment, ...] = ()

    def moment_at(self, at: int) -> Moment | None:
        return next((moment for moment in self.moments if moment.at == at), None)

    def marked(self, seat: int | None = None) -> list[Moment]:
        return [each for each in self.moments if each.mark and seat in (None, each.seat)]

    def costliest(self, seat: int | None) -> list[Moment]:
        """One seat's, or everybody's for an onlooker who did not play."""
        return sorted(self.marked(seat), key=lambda moment: -moment.loss)[:_COSTLIEST]

    def standing(self, seat: int) -> SeatAccuracy:
        marks = Counter(moment.mark for moment in self.marked(seat))
        losses = [moment.loss for moment in self.moments if moment.seat == seat]
        return SeatAccuracy(accuracy(losses), tuple(marks[mark] for mark in Mark))


def report_of(review: Review | None, timeline: Timeline) -> ReviewReport:
    """Empty until the review is finished."""
    if review is None or not review.finished:
        return ReviewReport()
    judged = {judgement.entry: judgement for judgement in review.judgements.all()}
    decisions = [each for each in timeline.decisions if each.entry in judged]
    return ReviewReport(tuple(_moment(each, judged[each.entry]) for each in decisions))


def _moment(decision: Decision, judged: Judgement) -> Moment:
    state, chosen = decision.state, decision.action
    assert chosen.seat is not None
    better = reason = hindsight = None
    if judged.better_verb:
        better = Action(chosen.seat, Verb(judged.better_verb), judged.better_argument)
        reason = Explanation(Why(judged.why), judged.percent)
    if judged.hindsight_argument:
        hindsight = Hindsight(judged.hindsight_argument, judged.hindsight_tricks)
    trick = len(state.deal.tricks) + 1 if chosen.verb in (Verb.PLAY, Verb.KAPOTHI) else None
    deal = state.rounds + 1
    return Moment(
        decision.at, chosen.seat, deal, trick, chosen, judged.loss, better, reason, hindsight
    )
