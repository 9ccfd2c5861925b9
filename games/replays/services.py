"""Asking for a review, and storing it decision by decision."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.limits import Limit, allow
from accounts.viewer import Viewer
from games import broadcast, engine
from games.duplicate.scoring import margin
from games.matches.models import Match
from games.matches.refusal import NOT_NOW, Refused
from games.replays.archive import own_seat
from games.replays.judging import Opinion
from games.replays.marks import mark_for
from games.replays.models import COACH_VERSION, MOST_STALLS, Judgement, Review
from games.replays.timeline import Decision, Timeline, timeline_of
from games.replays.weaknesses import weakness_of

REVIEWS = Limit("reviews", times=10, per=timedelta(hours=1))
DEAL_REVIEWS = Limit("deal-reviews", times=100, per=timedelta(hours=1))
LEASE = timedelta(seconds=20)


@dataclass(frozen=True)
class Claim:
    """One worker's right to go on with a review."""

    match_id: int
    number: int
    left: tuple[Decision, ...]

    def review(self) -> QuerySet[Review]:
        return Review.objects.filter(pk=self.match_id, claim=self.number)


def current_review(match: Match) -> Review | None:
    return Review.objects.filter(match=match, version=COACH_VERSION).first()


def entries_of(review: Review) -> list[int]:
    if review.entries is None:
        return [each.entry for each in timeline_of(review.match).decisions]
    return list(review.entries)


def request_review(match: Match, viewer: Viewer, deal: int | None = None) -> None:
    """Queue a review of one deal or the whole, or raise `Refused`. Asking again costs nothing."""
    if match.players != 4 or viewer.id is None or viewer.banned:
        raise Refused(NOT_NOW)
    wanted = _in_order(timeline_of(match, deal), own_seat(match, viewer.id))
    review = current_review(match)
    asked = review and not review.given_up and set(wanted) <= set(entries_of(review))
    if asked and review and (review.whole or deal is not None):
        return
    if not allow(REVIEWS if deal is None else DEAL_REVIEWS, viewer.id):
        raise Refused(_("You have asked for many reviews. Try again in an hour."))
    with transaction.atomic():
        Review.objects.filter(match=match).exclude(version=COACH_VERSION).delete()
        _add(match, wanted, whole=deal is None)
        broadcast.wake("coach")


def _in_order(timeline: Timeline, seat: int | None) -> list[int]:
    """The entries to judge: the asker's own first, from the deal that cost them most."""
    results = timeline.positions[-1].state.results

    def urgency(decision: Decision) -> tuple[bool, int]:
        state, own = decision.state, decision.action.seat == seat
        if seat is None or not own or state.deal.number >= len(results):
            return not own, 0
        return False, margin(results[state.deal.number].award, state.rules.side(seat))

    return [each.entry for each in sorted(timeline.decisions, key=urgency)]


def _add(match: Match, wanted: list[int], *, whole: bool) -> None:
    now = timezone.now()
    fresh = {"entries": [], "whole": False, "decisions": 0}
    review, _made = Review.objects.select_for_update().get_or_create(
        match=match, defaults={**fresh, "requested_at": now, "claimed_until": now}
    )
    if review.finished:
        review.requested_at = now
    earlier = entries_of(review)
    review.entries = list(
        dict.fromkeys(earlier[: review.considered] + wanted + earlier[review.considered :])
    )
    review.decisions, review.whole = len(review.entries), review.whole or whole
    review.finished = review.considered == review.decisions
    # A worker that is on the old list must let go of it.
    review.claim, review.claimed_until, review.stalls = review.claim + 1, now, 0
    review.save()


def claim_review() -> Claim | None:
    """Claim the oldest review that no live worker has in hand. Single deals go first."""
    now = timezone.now()
    free = Review.objects.filter(
        finished=False, version=COACH_VERSION, claimed_until__lte=now, stalls__lt=MOST_STALLS
    )
    while review := free.select_related("match").order_by("whole", "requested_at").first():
        unchanged = free.filter(pk=review.pk, claim=review.claim, considered=review.considered)
        if unchanged.update(
            claim=F("claim") + 1, claimed_until=now + LEASE, stalls=F("stalls") + 1
        ):
            by_entry = {each.entry: each for each in timeline_of(review.match).decisions}
            left = tuple(by_entry[entry] for entry in entries_of(review)[review.considered :])
            return Claim(review.pk, review.claim + 1, left)
    return None


def renew(claim: Claim) -> None:
    claim.review().update(claimed_until=timezone.now() + LEASE)


@transaction.atomic
def store_opinion(claim: Claim, decision: Decision, opinion: Opinion | None) -> bool:
    """Store an opinion, or return False if another worker has taken the review over."""
    held = claim.review().update(
        considered=F("considered") + 1,
        claimed_until=timezone.now() + LEASE,
        stalls=0,
        finished=decision is claim.left[-1],
    )
    if held and opinion:
        judgement = Judgement(
            review_id=claim.match_id,
            entry=decision.entry,
            seat=decision.action.seat,
            loss=opinion.loss,
            worths=[[a.verb, a.argument, round(worth, 2)] for a, worth in opinion.values.items()],
        )
        if opinion.better and mark_for(opinion.loss):
            view = engine.view(decision.state, decision.action.seat)
            judgement.weakness = weakness_of(view, decision.action, opinion.better) or ""
        if opinion.better and opinion.reason:
            judgement.better_verb = opinion.better.verb
            judgement.better_argument = opinion.better.argument
            judgement.why, judgement.percent = opinion.reason.why, opinion.reason.percent
        if opinion.hindsight:
            judgement.hindsight_argument = opinion.hindsight.argument
            judgement.hindsight_tricks = opinion.hindsight.tricks
        judgement.save()
    return bool(held)
