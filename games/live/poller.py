"""Once a second a worker keeps the site's time, and mends whatever the channel layer lost."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from django.db.models import OuterRef, Subquery
from django.utils import timezone

from accounts.models import Player, SiteSettings
from games.live import metrics
from games.live.database import as_the_poller, in_database
from games.live.tasks import report
from games.matches.models import Entry
from games.tables import waits
from games.tables.models import Table
from games.tables.services import presence, timekeeping

if TYPE_CHECKING:
    from games.live.hub import Hub

EVERY = 0.9
_COMMIT_LAG = timedelta(seconds=3)  # a change is stamped a moment before it can be read


@dataclass(frozen=True)
class Reading:
    marks: dict[int, tuple[int, int | None]]  # by table: its revision, and its last entry's number
    changed: set[tuple[int, datetime]]  # players
    notice: str


class Poller:
    def __init__(self, hub: "Hub") -> None:
        self.hub = hub
        self.sockets_in_doubt = False
        self._beaten_at: datetime | None = None
        self._read_at = timezone.now()
        self._changed: set[tuple[int, datetime]] = set()
        self._sweeping: asyncio.Task[None] | None = None

    @property
    def steady(self) -> bool:
        """Whether any downtime has been allowed for."""
        return self._beaten_at is not None and timezone.now() - self._beaten_at < waits.DOWN_AFTER

    async def keep_beating(self) -> None:
        while True:
            try:
                await self.beat()
            except Exception as error:
                report("keeping time", error)
            await asyncio.sleep(EVERY)

    async def beat(self) -> None:
        hub = self.hub
        leased = await as_the_poller(_keep_time, hub.name)
        self._beaten_at = timezone.now()
        if not leased or self.sockets_in_doubt:
            self.sockets_in_doubt = True
            sockets = hub.presences()
            await as_the_poller(presence.enrol, hub.name, sockets)
            self.sockets_in_doubt = sockets != hub.presences()
        if self._sweeping is None or self._sweeping.done():
            self._sweeping = hub.tasks.start("sweeping", _sweep())
        await self._mend()
        metrics.TABLES.set(len(hub.rooms))
        metrics.SOCKETS.set(len(hub.sockets))
        metrics.BOT_QUEUE.set(hub.pool.queued)

    async def _mend(self) -> None:
        hub, rooms, now = self.hub, dict(self.hub.rooms), timezone.now()
        reading = await as_the_poller(_read, rooms, self._read_at - _COMMIT_LAG)
        for table_id, room in rooms.items():
            if room.watchers:
                room.mend(*reading.marks.get(table_id, (None, None)))
                room.timer.arm_if_overdue()
        for player_id, _when in reading.changed - self._changed:
            hub.recheck(player_id)
        self._read_at, self._changed = now, reading.changed
        await hub.show_notice(reading.notice)


def _keep_time(worker: str) -> bool:
    timekeeping.beat()
    leased = presence.renew(worker)
    presence.retire_the_silent()
    return leased


async def _sweep() -> None:
    await in_database(timekeeping.sweep)


def _read(table_ids: Collection[int], since: datetime) -> Reading:
    last = Entry.objects.filter(match=OuterRef("match")).order_by("-number").values("number")[:1]
    marks = Table.objects.filter(pk__in=table_ids).values_list("pk", "revision", Subquery(last))
    return Reading(
        marks={table_id: (revision, number) for table_id, revision, number in marks},
        changed=set(Player.objects.filter(changed_at__gte=since).values_list("pk", "changed_at")),
        notice=SiteSettings.current().notice,
    )
