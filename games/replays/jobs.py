"""The background job that makes reviews, one decision at a time, behind the live bots."""

import asyncio

from games.live.database import in_background
from games.live.hub import hub
from games.live.jobs import job
from games.replays import services
from games.replays.judging import Opinion, judge
from games.replays.services import Claim
from games.replays.timeline import Decision


@job("coach", every=10)
async def make_reviews() -> None:
    """Make each review that is wanted.

    If this fails or the server stops, the claim lapses and a later run goes on from there.
    """
    while claim := await in_background(services.claim_review):
        for decision in claim.left:
            opinion = await _opinion(claim, decision)
            if not await in_background(services.store_opinion, claim, decision, opinion):
                break


async def _opinion(claim: Claim, decision: Decision) -> Opinion | None:
    # Seeded by the entry, so that a review that was interrupted equals one that was not.
    search = asyncio.ensure_future(
        hub.pool.background(judge, decision.state, decision.action, decision.entry)
    )
    try:
        # The pool may be compiling, or busy with live tables, for longer than a lease.
        while not (await asyncio.wait([search], timeout=services.LEASE.total_seconds() / 3))[0]:
            await in_background(services.renew, claim)
        return search.result()
    finally:
        search.cancel()
