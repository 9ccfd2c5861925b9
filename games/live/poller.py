"""Once a second a worker keeps the site's time, and mends whatever the channel layer lost."""

import asyncio
from collections import defaultdict
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from accounts.models import Player, SiteSettings
from games.live import metrics
from games.live.database import as_the_poller, in_background, in_database
from games.live.hub import hub
from games.live.jobs import job
from games.matches.models import Match
from games.tables.models import Presence
from games.tables.services import presence, timekeeping

EVERY = 0.9
REASSURED_EVERY = 0.7
_COMMIT_LAG = timedelta(seconds=3)  # a change is stamped a moment before it can be read


@job("poll", every=EVERY)
async def poll() -> None:
    since = hub.beaten_at or timezone.now()
    leased = await as_the_poller(_keep_time, hub.name)
    hub.beaten_at = timezone.now()
    if not leased or hub.sockets_in_doubt:
        hub.sockets_in_doubt = True
        sockets = _presences()
        await as_the_poller(presence.enrol, hub.name, sockets)
        hub.sockets_in_doubt = sockets != _presences()
    changed, notice = await as_the_poller(_read, since - _COMMIT_LAG)
    for player_id, when in changed:
        hub.recheck(player_id, when)
    await hub.show_notice(notice)
    by_kind: defaultdict[Any, list[Any]] = defaultdict(list)
    for feed in hub.feeds.values():
        by_kind[type(feed)].append(feed)
    for kind, feeds in by_kind.items():
        await kind.mend(feeds)
    metrics.TABLES.set(sum(group.startswith("table.") for group in hub.feeds))
    metrics.SOCKETS.set(len(hub.sockets))
    metrics.BOT_QUEUE.set(hub.pool.queued)


@job("sweep", every=EVERY)
async def sweep() -> None:
    if hub.steady:
        await in_database(timekeeping.sweep)


@job("count held matches", every=30)
async def count_held() -> None:
    metrics.HELD.set(
        await in_background(Match.objects.filter(ended_at=None).exclude(held_at=None).count)
    )


@job("reassure", every=0)
async def reassure() -> None:
    """Tell each socket that is waiting for the database that its line is alive.

    It answers no ping meanwhile, so its browser would reconnect, and only lengthen the queue.
    """
    waiting = set(hub.busy)
    await asyncio.sleep(REASSURED_EVERY)
    for socket in waiting & hub.busy:
        await socket.say("<!--busy-->")


def _presences() -> set[Presence]:
    return {socket.presence for socket in hub.sockets if socket.presence}


def _keep_time(worker: str) -> bool:
    timekeeping.beat()
    leased = presence.renew(worker)
    presence.retire_the_silent()
    return leased


def _read(since: datetime) -> tuple[list[tuple[int, datetime]], str]:
    changed = Player.objects.filter(changed_at__gte=since).values_list("pk", "changed_at")
    return list(changed), SiteSettings.current().notice
