"""The background job that makes reviews, one decision at a time, behind the live bots."""

import asyncio
from functools import partial

from channels.db import database_sync_to_async

from games.bots.pool import SearchPool
from games.replays import services
from games.replays.judging import Opinion, judge
from games.replays.services import Claim
from games.replays.timeline import Decision

_off_the_loop = partial(database_sync_to_async, thread_sensitive=False)


async def make_reviews(pool: SearchPool) -> None:
    """If this fails or the server stops, the claim lapses and a later run goes on from there."""
    while claim := await _off_the_loop(services.claim_review)():
        for decision in claim.left:
            opinion = await _opinion(pool, claim, decision)
            if not await _off_the_loop(services.store_opinion)(claim, decision, opinion):
                break


async def _opinion(pool: SearchPool, claim: Claim, decision: Decision) -> Opinion | None:
    # Seeded by the entry, so that a review that was interrupted equals one that was not.
    search = asyncio.ensure_future(
        pool.background(judge, decision.state, decision.action, decision.entry)
    )
    try:
        # The pool may be compiling, or busy with live tables, for longer than a lease.
        while not (await asyncio.wait([search], timeout=services.LEASE.total_seconds() / 3))[0]:
            await _off_the_loop(services.renew)(claim)
        return search.result()
    finally:
        search.cancel()
