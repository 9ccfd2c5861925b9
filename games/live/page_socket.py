"""What every page's socket does: knows its viewer, guards itself, and sends only what changed."""

import asyncio
from collections.abc import Callable
from datetime import datetime
from typing import Any, Generic, TypeVar
from urllib.parse import parse_qs

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import HttpRequest
from django.http.cookie import parse_cookie
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy as _

from accounts.viewer import Viewer, viewer_of_session
from games.live import messages, pages
from games.live.alerts import OwnNotices, Refusal, SiteNotice
from games.live.database import in_database
from games.live.feed import Feed
from games.live.hub import hub
from games.live.messages import UNREADABLE, RateLimit, SocketCommand, parse
from games.live.regions import Region, joined
from games.live.tasks import DATABASE_TROUBLE, report
from games.matches.refusal import Refused
from games.tables.models import Presence
from games.tables.services.presence import MOST_SOCKETS, TOO_MANY_SOCKETS

RELOAD = 4001
TRY_AGAIN = 4002
TURNED_AWAY = 4003

MOST_NAMELESS = 1000
"""The limit on sockets from one address, to one worker. A whole campus may share an address."""

NOT_SAVED = _("That could not be saved. Please try again.")

PERSONAL_REGIONS: list[Callable[[Viewer], list[Region]]] = []
"""Queries for what every live page shows to one player alone. An app adds its own when it loads.
They run when a socket opens, and after `broadcast.player_changed`."""

SomeFeed = TypeVar("SomeFeed", bound=Feed[Any])


class PageSocket(AsyncWebsocketConsumer, Generic[SomeFeed]):
    """A live page's socket. Subclass this with `find_feed` and `regions`, and route to it."""

    viewer: Viewer
    feed: SomeFeed
    presence: Presence | None = None
    changed_at: datetime | None = None  # of its player, when last read
    arrived = False

    def find_feed(self, viewer: Viewer) -> SomeFeed | None:
        """The feed of this page, or None if `viewer` may not see it. It may query.

        It is asked again after `broadcast.player_changed`, and None then reloads the page.
        """
        raise NotImplementedError

    def regions(self) -> list[Region] | None:
        """The page for `self.viewer`, from `self.feed.shown` with no query. None reloads it."""
        raise NotImplementedError

    def personal_regions(self, viewer: Viewer) -> list[Region]:
        return [region for read in PERSONAL_REGIONS for region in read(viewer)]

    async def enter(self) -> None:
        """Called between listening to the feed and the first drawing."""

    async def exit(self) -> None:
        """Undo `enter`, however far it got."""

    async def obey(self, command: SocketCommand) -> None:
        raise Refused(UNREADABLE)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.shown: dict[str, Region] = {}
        self.allowance = RateLimit(messages.A_SECOND, messages.IN_A_BURST)
        self.owner: int | str | None = None
        self.closed = False
        self.refusals = 0
        self.scope, self.base_send = scope, send
        try:
            # The stock loop makes a task for each message, and hops through the one sync thread.
            while (message := await receive())["type"] != "websocket.disconnect":
                hub.busy.add(self)
                await getattr(self, message["type"].replace(".", "_"))(message)
                hub.busy.discard(self)
        finally:  # `disconnect` would be skipped after an exception
            self.closed = True
            hub.busy.discard(self)
            if self.owner is not None:
                hub.remove(self, self.owner)
                self.feed.remove(self)
                await self.exit()

    async def connect(self) -> None:
        # Accept first: to a browser, a refused handshake looks like a network fault.
        await self.accept()
        try:
            self.viewer, feed, personal = await in_database(self._read)
            if feed is None or self._stale():
                await self.reload()
                return
            self._register(feed)
            await self.enter()
            # Listen first and read second, so that nothing can fall between the two.
            if self.feed.fresh_for_each_socket or not self.feed.loaded:
                await asyncio.wait([self.feed.refresh()])
            self.arrived = self.feed.loaded
            await (self.draw() if self.arrived else self.hang_up(TRY_AGAIN))
            await self.push(personal)
            await self.show_notice()
        except Refused as refusal:
            await self.refuse(refusal)
            await self.hang_up(TURNED_AWAY)
        except DATABASE_TROUBLE as error:
            report("opening a socket", error)
            await self.hang_up(TRY_AGAIN)

    def header(self, name: bytes) -> str:
        values = [value.decode("latin-1") for key, value in self.scope["headers"] if key == name]
        return "; ".join(values)

    def from_path(self, name: str) -> str:
        return str(self.scope["url_route"]["kwargs"][name])

    def _read(self) -> tuple[Viewer, SomeFeed | None, list[Region]]:
        request = HttpRequest()
        request.COOKIES = parse_cookie(self.header(b"cookie"))
        request.META["HTTP_ACCEPT_LANGUAGE"] = self.header(b"accept-language")
        session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        viewer = viewer_of_session(session_key, translation.get_language_from_request(request))
        feed = None if viewer.banned else self.find_feed(viewer)
        personal = self.personal_regions(viewer) if feed and viewer.id else []
        self.changed_at = viewer.changed_at
        return viewer, feed, personal

    def _stale(self) -> bool:
        """Whether the page was loaded before an upgrade."""
        builds = parse_qs(self.scope["query_string"].decode("latin-1")).get("build")
        return builds is not None and builds != [pages.build()]

    def _register(self, feed: SomeFeed) -> None:
        owner = self.viewer.id or str((self.scope.get("client") or [""])[0])
        most = MOST_SOCKETS if self.viewer.id else MOST_NAMELESS
        if len(hub.sockets_by_owner.get(owner, ())) >= most:
            raise Refused(TOO_MANY_SOCKETS)
        self.owner, self.feed = owner, feed.add(self)
        hub.add(self, owner)

    async def recheck(self) -> None:
        viewer, feed, personal = await in_database(self._read)
        if feed is None or (viewer.id, viewer.language) != (self.viewer.id, self.viewer.language):
            await self.reload()
            return
        if viewer != self.viewer:
            before, self.viewer = OwnNotices.of(self.viewer), viewer
            await self.draw()
            if OwnNotices.of(viewer) != before:
                await self.push([OwnNotices.of(viewer)])
        await self.push(personal)

    async def draw(self) -> None:
        if self.arrived:
            regions = self.regions()
            await (self.reload() if regions is None else self.push(regions))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.closed:
            return
        said = None
        try:
            self.allowance.spend()
            command = parse(text_data)
            said = command.said
            if command.verb == "ping":
                await self.say(f"<!--pong {timezone.now().timestamp() * 1000:.0f}-->")
            else:
                await self.obey(command)
        except Refused as refusal:
            flooded = self.allowance.flooded
            await (self.hang_up(TURNED_AWAY) if flooded else self.refuse(refusal, said))
        except Exception as error:
            report("obeying a command", error)
            await self.refuse(Refused(NOT_SAVED), said)

    async def refuse(self, refusal: Refused, unsaid: str | None = None) -> None:
        self.refusals += 1
        with translation.override(self.viewer.language):
            reason = str(refusal)
        await self.push([Refusal(reason, self.refusals, unsaid)])

    async def show_notice(self) -> None:
        if hub.notice is not None:
            await self.push([SiteNotice(hub.notice)])

    async def push(self, regions: list[Region]) -> None:
        shown = self.shown
        # Most regions are the very objects sent last time, and identity is the cheapest test.
        changed = {
            name: region
            for region in regions
            if (old := shown.get(name := region.id)) is not region and old != region
        }
        if changed:
            html = joined(changed.values(), self.viewer.language)
            shown |= changed
            await self.say(html)

    async def say(self, html: str) -> None:
        if not self.closed:
            await self.send(text_data=html)

    async def reload(self) -> None:
        await self.hang_up(RELOAD)

    async def hang_up(self, code: int) -> None:
        if not self.closed:
            self.closed = True
            await self.close(code)
