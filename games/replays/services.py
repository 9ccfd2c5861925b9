"""Asking for a review, and storing it decision by decision."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.limits import Limit, allow
from accounts.viewer import Viewer
from games import broadcast
from games.matches.models import Match
from games.matches.refusal import NOT_NOW, Refused
from games.replays.judging import Opinion
from games.replays.models import COACH_VERSION, MOST_STALLS, Judgement, Review
from games.replays.timeline import Decision, timeline_of

REVIEWS = Limit("reviews", times=10, per=timedelta(hours=1))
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


def request_review(match: Match, viewer: Viewer) -> None:
    """Raises `Refused`. Asking for a review that is made, or being made, costs nothing."""
    if match.players != 4 or viewer.id is None or viewer.banned:
        raise Refused(NOT_NOW)
    review = current_review(match)
    if review and not review.given_up:
        return
    if not allow(REVIEWS, viewer.id):
        raise Refused(_("You have asked for many reviews. Try again in an hour."))
    now, decisions = timezone.now(), len(timeline_of(match).decisions)
    with transaction.atomic():
        Review.objects.filter(match=match).exclude(version=COACH_VERSION).delete()
        Review.objects.update_or_create(
            match=match,
            defaults={"stalls": 0},
            create_defaults={
                "requested_at": now,
                "claimed_until": now,
                "decisions": decisions,
                "finished": not decisions,
            },
        )
        broadcast.wake("coach")


def claim_review() -> Claim | None:
    """The oldest review that no live worker has in hand."""
    now = timezone.now()
    free = Review.objects.filter(
        finished=False, version=COACH_VERSION, claimed_until__lte=now, stalls__lt=MOST_STALLS
    )
    while review := free.select_related("match").order_by("requested_at").first():
        unchanged = free.filter(pk=review.pk, claim=review.claim, considered=review.considered)
        if unchanged.update(
            claim=F("claim") + 1, claimed_until=now + LEASE, stalls=F("stalls") + 1
        ):
            left = timeline_of(review.match).decisions[review.considered :]
            return Claim(review.pk, review.claim + 1, left)
    return None


def renew(claim: Claim) -> None:
    claim.review().update(claimed_until=timezone.now() + LEASE)


@transaction.atomic
def store_opinion(claim: Claim, decision: Decision, opinion: Opinion | None) -> bool:
    """False, and nothing is stored, if another worker has taken the review over."""
    held = claim.review().update(
        considered=F("considered") + 1,
        claimed_until=timezone.now() + LEASE,
        stalls=0,
        finished=decision is claim.left[-1],
    )
    if held and opinion:
        judgement = Judgement(review_id=claim.match_id, entry=decision.entry, loss=opinion.loss)
        if opinion.better and opinion.reason:
            judgement.better_verb = opinion.better.verb
            judgement.better_argument = opinion.better.argument
            judgement.why, judgement.percent = opinion.reason.why, opinion.reason.percent
        if opinion.hindsight:
            judgement.hindsight_argument = opinion.hindsight.argument
            judgement.hindsight_tricks = opinion.hindsight.tricks
        judgement.save()
    return bool(held)
