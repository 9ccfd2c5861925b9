"""All that is live in one worker: its sockets, the feeds that they show, its bus and its bots."""

import asyncio
import secrets
from collections import defaultdict
from contextlib import suppress
from datetime import datetime
from typing import Any, Protocol

from django.conf import settings
from django.utils import timezone
from django.utils.module_loading import autodiscover_modules

from accounts.models import SiteSettings
from games import broadcast
from games.bots.pool import SearchPool
from games.broadcast import News
from games.live.bus import Bus
from games.live.database import in_database
from games.live.jobs import JOBS
from games.live.tasks import DATABASE_TROUBLE, Tasks
from games.tables import waits
from games.tables.models import Presence
from games.tables.services import presence


class OpenSocket(Protocol):
    presence: Presence | None
    changed_at: datetime | None

    async def draw(self) -> None: ...
    async def recheck(self) -> None: ...
    async def show_notice(self) -> None: ...
    async def say(self, html: str) -> None: ...
    async def reload(self) -> None: ...


class Hub:
    serving = False

    def open(self) -> None:
        """Be ready for sockets. Tests stop here, and run the jobs that they want themselves."""
        self.name = secrets.token_hex(8)
        self.tasks = Tasks()
        self.bus = Bus(self.name, self.tasks)
        self.pool = SearchPool(settings.DATA_DIR / "cache")
        self.feeds: dict[str, Any] = {}  # each `Feed` that has a socket, by its group
        self.sockets: set[OpenSocket] = set()
        self.sockets_by_owner: dict[int | str, set[OpenSocket]] = {}  # a player, or an address
        self.busy: set[OpenSocket] = set()
        self.sockets_in_doubt = False  # the stored presences may be wrong
        self.notice: str | None = None
        self.beaten_at: datetime | None = None
        self._wakers: defaultdict[str, asyncio.Event] = defaultdict(asyncio.Event)
        self.bus.join(broadcast.SITE, self._hear)
        broadcast.hand_to(self.bus.publish)
        self.serving = True

    def start(self) -> None:
        self.pool.start()
        autodiscover_modules("jobs")
        for job in JOBS.values():
            self.tasks.start(job.name, job.keep_running(self._wakers[job.name]))

    async def stop(self) -> None:
        self.serving = False
        broadcast.hand_to(None)
        for feed in list(self.feeds.values()):
            feed.close()
        await self.tasks.cancel()
        self.pool.close()
        with suppress(*DATABASE_TROUBLE):
            await in_database(presence.retire, self.name)

    @property
    def steady(self) -> bool:
        """Whether the poller has allowed for any downtime."""
        return self.beaten_at is not None and timezone.now() - self.beaten_at < waits.DOWN_AFTER

    def add(self, socket: OpenSocket, owner: int | str) -> None:
        self.sockets.add(socket)
        self.sockets_by_owner.setdefault(owner, set()).add(socket)
        if isinstance(owner, int):
            self.bus.join(broadcast.player_group(owner), self._hear)

    def remove(self, socket: OpenSocket, owner: int | str) -> None:
        self.sockets.discard(socket)
        self.sockets_by_owner.setdefault(owner, set()).discard(socket)
        if not self.sockets_by_owner[owner]:
            del self.sockets_by_owner[owner]
            if isinstance(owner, int):
                self.bus.leave(broadcast.player_group(owner))

    def recheck(self, player_id: int, changed_at: datetime | None = None) -> None:
        """Have a player's sockets read again, but for those that know of this change."""
        for socket in self.sockets_by_owner.get(player_id, ()):
            if changed_at is None or changed_at != socket.changed_at:
                self.tasks.start("checking a player", socket.recheck())

    async def show_notice(self, notice: str) -> None:
        if notice != self.notice:
            self.notice = notice
            for socket in list(self.sockets):
                await socket.show_notice()

    async def _read_notice(self) -> None:
        await self.show_notice((await in_database(SiteSettings.current)).notice)

    async def _hear(self, news: News, own: bool) -> None:
        match news["type"]:
            case "player":
                self.recheck(news["player"])
            case "site":
                self.tasks.start("reading the notice", self._read_notice())
            case "wake":
                self._wakers[news["job"]].set()


hub = Hub()
