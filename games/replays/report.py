"""A review as far as it has been made, arranged for reading."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from games.bots import Explanation, Why
from games.engine import Action, Verb
from games.replays.judging import Hindsight
from games.replays.marks import Mark, accuracy, mark_for
from games.replays.models import Judgement, Review
from games.replays.services import entries_of
from games.replays.spot import ReplayPosition
from games.replays.timeline import Decision, Timeline

_COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class KeyDecision:
    at: int
    seat: int
    deal: int
    trick: int | None  # from 1; None for a call
    chosen: Action
    loss: float
    better: Action | None
    reason: Explanation | None
    hindsight: Hindsight | None
    values: Mapping[Action, float] = field(hash=False)  # empty in the oldest reviews

    @property
    def mark(self) -> Mark | None:
        return mark_for(self.loss)

    @property
    def spot(self) -> ReplayPosition:
        """The decision's position, shown as its player saw it."""
        return ReplayPosition(self.at, self.seat)

    @property
    def missed_in_hindsight(self) -> bool:
        return self.hindsight is not None and self.hindsight.argument != self.chosen.argument


@dataclass(frozen=True, slots=True)
class SeatAccuracy:
    accuracy: int | None
    marks: tuple[int, ...]  # how many of each `Mark`


@dataclass(frozen=True, slots=True)
class ReviewReport:
    moments: tuple[KeyDecision, ...] = ()
    status: str = "none"  # or "working", "failed" or "finished"
    considered: frozenset[int] = frozenset()  # the positions that the coach has looked at
    decisions: int = 0

    def moment_at(self, at: int) -> KeyDecision | None:
        return next((moment for moment in self.moments if moment.at == at), None)

    def marked(self, seat: int | None = None) -> list[KeyDecision]:
        return [each for each in self.moments if each.mark and seat in (None, each.seat)]

    def costliest(self, seat: int | None) -> list[KeyDecision]:
        """The costliest mistakes of one seat, or of all for an onlooker who did not play."""
        return sorted(self.marked(seat), key=lambda moment: -moment.loss)[:_COSTLIEST]

    def next_mistake(self, after: int, seat: int | None) -> KeyDecision | None:
        """The next mistake, that seat's if it made any. After the last comes the first."""
        others = [each for each in self.marked(seat) or self.marked() if each.at != after]
        return min(others, key=lambda moment: (moment.at < after, moment.at), default=None)

    def standing(self, seat: int) -> SeatAccuracy:
        marks = Counter(moment.mark for moment in self.marked(seat))
        losses = [moment.loss for moment in self.moments if moment.seat == seat]
        return SeatAccuracy(accuracy(losses), tuple(marks[mark] for mark in Mark))


def report_of(review: Review | None, timeline: Timeline) -> ReviewReport:
    """Report on the decisions in `timeline`, which may be fewer or more than were asked for."""
    if review is None:
        return ReviewReport()
    entries, wanted = entries_of(review), {each.entry: each for each in timeline.decisions}
    done = wanted.keys() & entries[: review.considered]
    if not wanted.keys() <= set(entries) or (timeline.deal is None and not review.whole):
        status = "none"
    elif len(done) == len(wanted):
        status = "finished"
    else:
        status = "failed" if review.given_up else "working"
    judged = review.judgements.order_by("entry")
    return ReviewReport(
        tuple(_moment(wanted[each.entry], each) for each in judged if each.entry in done),
        status,
        frozenset(wanted[entry].at for entry in done),
        len(wanted),
    )


def _moment(decision: Decision, judged: Judgement) -> KeyDecision:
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
    values = {
        Action(chosen.seat, Verb(verb), argument): tokens
        for verb, argument, tokens in judged.worths or ()
    }
    place = decision.at, chosen.seat, deal, trick
    return KeyDecision(*place, chosen, judged.loss, better, reason, hindsight, values)
