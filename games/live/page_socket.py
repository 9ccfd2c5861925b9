"""What every page's socket does: knows its viewer, guards itself, and sends only what changed."""

from typing import Any
from urllib.parse import parse_qs

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.http import HttpRequest
from django.http.cookie import parse_cookie
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy as _

from accounts.viewer import Viewer, viewer_of_session
from games.live import messages, pages
from games.live.alerts import Refusal, SiteNotice
from games.live.database import in_database
from games.live.hub import hub
from games.live.messages import UNREADABLE, RateLimit, SocketCommand, parse
from games.live.regions import Region, render
from games.live.tasks import DATABASE_TROUBLE, report
from games.matches.refusal import Refused
from games.tables.models import Presence
from games.tables.services.presence import MOST_SOCKETS, TOO_MANY_SOCKETS

RELOAD = 4001
TRY_AGAIN = 4002
TURNED_AWAY = 4003

MOST_NAMELESS = 1000
"""Sockets from one address, to one worker. A whole campus may share an address."""

NOT_SAVED = _("That could not be saved. Please try again.")


class PageSocket(AsyncWebsocketConsumer):
    """It has no channel of its own: the hub listens for all of a worker's sockets."""

    viewer: Viewer
    presence: Presence | None = None

    async def enter(self) -> None:
        """Start listening, and send every region."""

    async def exit(self) -> None:
        """Undo `enter`, however far it got."""

    async def draw(self) -> None:
        """Send whatever differs now that the viewer has changed."""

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
                hub.sockets.discard(self)
                hub.sockets_by_owner[self.owner].discard(self)
                if not hub.sockets_by_owner[self.owner]:
                    del hub.sockets_by_owner[self.owner]
                await self.exit()

    async def connect(self) -> None:
        # Accept first: to a browser, a refused handshake looks like a network fault.
        await self.accept()
        try:
            self.viewer = await in_database(self._read_viewer)
            if self.viewer.banned or self._stale():
                await self.reload()
                return
            self._register()
            await self.enter()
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

    def _read_viewer(self) -> Viewer:
        request = HttpRequest()
        request.COOKIES = parse_cookie(self.header(b"cookie"))
        request.META["HTTP_ACCEPT_LANGUAGE"] = self.header(b"accept-language")
        session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
        return viewer_of_session(session_key, translation.get_language_from_request(request))

    def _stale(self) -> bool:
        """Whether the page was loaded before an upgrade."""
        builds = parse_qs(self.scope["query_string"].decode("latin-1")).get("build")
        return builds is not None and builds != [pages.build()]

    def _register(self) -> None:
        owner = self.viewer.id or str((self.scope.get("client") or [""])[0])
        most = MOST_SOCKETS if self.viewer.id else MOST_NAMELESS
        if len(hub.sockets_by_owner.get(owner, ())) >= most:
            raise Refused(TOO_MANY_SOCKETS)
        self.owner = owner
        hub.sockets.add(self)
        hub.sockets_by_owner[owner].add(self)

    async def recheck(self) -> None:
        viewer = await in_database(self._read_viewer)
        if viewer.id != self.viewer.id or viewer.banned or viewer.language != self.viewer.language:
            await self.reload()
        elif viewer != self.viewer:
            self.viewer = viewer
            await self.draw()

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
        # Most regions are the very objects sent last time, and identity is the cheapest test.
        changed = [
            region
            for region in regions
            if (shown := self.shown.get(region.id)) is not region and shown != region
        ]
        if changed:
            html = "".join([render(region, self.viewer.language) for region in changed])
            self.shown.update([(region.id, region) for region in changed])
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
