"""Everything live in one worker: its sockets, their rooms, and the news that reaches them."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from django.conf import settings

from accounts.models import SiteSettings
from games import broadcast
from games.bots.pool import SearchPool
from games.broadcast import News
from games.live.bus import Bus
from games.live.database import in_database
from games.live.jobs import Job
from games.live.poller import Poller
from games.live.tasks import DATABASE_TROUBLE, Tasks
from games.lobby.feed import LobbyFeed
from games.matches.steps import Step
from games.play.room import Room, Watcher
from games.tables.models import Presence
from games.tables.services import presence

if TYPE_CHECKING:
    from games.live.page_socket import PageSocket

REASSURED_EVERY = 0.7
"""A socket that waits for the database answers no ping. Its browser would take the line for dead,
and reconnect, which would only lengthen the queue."""


class Hub:
    async def open(self) -> None:
        """Be ready for sockets. Tests stop here, and beat the poller themselves."""
        self.name = secrets.token_hex(8)
        self.tasks = Tasks()
        self.rooms: dict[int, Room] = {}
        self.rooms_by_match: dict[int, Room] = {}
        self.sockets: set[PageSocket] = set()
        self.sockets_by_owner: defaultdict[int | str, set[PageSocket]] = defaultdict(set)
        self.busy: set[PageSocket] = set()
        self.notice: str | None = None
        self.pool = SearchPool(settings.DATA_DIR / "cache")
        self.poller = Poller(self)
        self.bus = Bus(self.name, self._hear)
        self.lobby = LobbyFeed(self.bus)
        self._wakers: dict[str, asyncio.Event] = {}
        self.bus.start(self.tasks)
        self.bus.join(broadcast.SITE)
        self.bus.join(broadcast.LOBBY)
        broadcast.hand_to(self.bus.publish)
        self.tasks.start("drawing the lobby", self.lobby.keep_drawing())
        self.tasks.start("showing the lobby", self.lobby.keep_telling())
        # Before any socket: the site's downtime must be allowed for ahead of any deadline.
        with suppress(*DATABASE_TROUBLE):
            await self.poller.beat()

    async def start(self, jobs: Iterable[Job] = ()) -> None:
        await self.open()
        self.pool.start()
        self.tasks.start("keeping time", self.poller.keep_beating())
        self.tasks.start("reassuring sockets", self._keep_reassuring())
        for job in jobs:
            woken = self._wakers[job.name] = asyncio.Event()
            self.tasks.start(job.name, job.keep_running(self.pool, woken))

    async def stop(self) -> None:
        broadcast.hand_to(None)
        for room in self.rooms.values():
            room.timer.cancel()
        await self.tasks.cancel()
        self.pool.close()
        with suppress(*DATABASE_TROUBLE):
            await in_database(presence.retire, self.name)

    def enter(self, table_id: int, watcher: Watcher) -> Room:
        if table_id not in self.rooms:
            self.rooms[table_id] = Room(self, table_id)
            self.bus.join(broadcast.table_group(table_id))
        self.rooms[table_id].watchers.add(watcher)
        return self.rooms[table_id]

    def exit(self, room: Room, watcher: Watcher) -> None:
        room.watchers.discard(watcher)
        if not room.watchers and self.rooms.get(room.table_id) is room:
            del self.rooms[room.table_id]
            self.bus.leave(broadcast.table_group(room.table_id))
            room.close()

    def presences(self) -> set[Presence]:
        return {socket.presence for socket in self.sockets if socket.presence}

    def recheck(self, player_id: int) -> None:
        for socket in self.sockets_by_owner.get(player_id, ()):
            self.tasks.start("checking a player", socket.recheck())

    async def show_notice(self, notice: str) -> None:
        if notice != self.notice:
            self.notice = notice
            for socket in list(self.sockets):
                await socket.show_notice()

    async def _keep_reassuring(self) -> None:
        while True:
            waiting = set(self.busy)
            await asyncio.sleep(REASSURED_EVERY)
            for socket in waiting & self.busy:
                await socket.say("<!--busy-->")

    async def _read_notice(self) -> None:
        await self.show_notice((await in_database(SiteSettings.current)).notice)

    async def _hear(self, news: News, own: bool) -> None:
        match news["type"]:
            case "step" if room := self.rooms_by_match.get(news["match"]):
                room.timer.ours = own
                await room.on_step(Step.unpacked(news["step"]))
            case "table" if room := self.rooms.get(news["table"]):
                room.timer.ours |= own
                room.refresh()
            case "lobby" if own:
                self.lobby.want()
            case "fragments":
                self.lobby.adopt(news["fragments"])
            case "player":
                self.recheck(news["player"])
            case "site":
                self.tasks.start("reading the notice", self._read_notice())
            case "wake" if news["job"] in self._wakers:
                self._wakers[news["job"]].set()


hub = Hub()
