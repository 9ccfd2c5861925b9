"""A browser's end of a socket, which keeps the page that the pushed fragments add up to."""

import asyncio
import json
import re
from html.parser import HTMLParser

from channels.db import database_sync_to_async as db
from channels.routing import URLRouter
from channels.testing import WebsocketCommunicator
from django.conf import settings
from django.test import Client

from games import broadcast
from games.live import poller
from games.live.hub import hub
from omi_site.routing import websocket_urlpatterns

VOID = {"br", "hr", "img", "input", "link", "meta"}
application = URLRouter(websocket_urlpatterns)


def fragments(html):
    """The top-level elements of a message, by id."""
    found, starts = {}, [0, *(line.end() for line in re.finditer("\n", html))]

    class Splitter(HTMLParser):
        depth = 0

        def offset_now(self):
            line, column = self.getpos()
            return starts[line - 1] + column

        def handle_starttag(self, tag, attrs):
            if self.depth == 0:
                self.opened = dict(attrs)["id"], self.offset_now()
            self.depth += tag not in VOID

        def handle_endtag(self, tag):
            self.depth -= tag not in VOID
            if self.depth == 0:
                found[self.opened[0]] = html[self.opened[1] : self.offset_now() + len(tag) + 3]

    Splitter().feed(html)
    return found


async def client_of(player):
    client = Client()
    if player:
        await db(client.force_login)(player)
    return client


class Tab:
    def __init__(self, path, client, language="en"):
        session = client.cookies.get(settings.SESSION_COOKIE_NAME)
        cookie = f"{settings.SESSION_COOKIE_NAME}={session.value}" if session else ""
        headers = {"host": "testserver", "cookie": cookie, "accept-language": language}
        pairs = [(name.encode(), value.encode()) for name, value in headers.items()]
        self.client, self.socket = client, WebsocketCommunicator(application, path, pairs)
        self.regions, self.messages, self.close_code = {}, [], None

    async def _take(self):
        # Straight from the queue: a timeout in the communicator's own methods kills the consumer.
        event = await self.socket.output_queue.get()
        if event["type"] == "websocket.close":
            self.close_code = event["code"]
        else:
            self.messages.append(event["text"])
            self.regions.update(fragments(event["text"]))

    async def until(self, seen):
        async with asyncio.timeout(60):
            while not seen(self):
                await self._take()
        return self

    async def flush(self):
        """Wait until the server has answered everything sent so far."""
        count = len(self.messages)
        await self.socket.send_to(json.dumps({"verb": "ping"}))
        return await self.until(
            lambda tab: tab.close_code or any("<!--pong" in each for each in tab.messages[count:])
        )

    async def send(self, verb, argument="", **fields):
        fields = {"verb": verb, "argument": argument, "prompt": self.marked("prompt")} | fields
        return await self.send_raw(json.dumps(fields))

    async def send_raw(self, message):
        key = "bytes" if isinstance(message, bytes) else "text"
        await self.socket.send_input({"type": "websocket.receive", key: message})
        return await self.flush()

    @property
    def html(self):
        return "".join(self.regions.values())

    def marked(self, name):
        marker = next((html for html in self.regions.values() if "data-phase" in html), "")
        found = re.search(rf'data-{name}="([^"]*)"', marker)
        return found[1] if found else ""

    @property
    def cards(self):
        return set(re.findall(r'data-card="(\w\w)"', self.html))

    @property
    def refusal(self):
        return re.sub(r"<[^>]*>", "", self.regions.get("refusal", ""))

    async def close(self):
        await self.socket.disconnect(timeout=60)


async def beat():
    """What a worker's jobs do once a second."""
    await poller.poll()
    await poller.sweep()


def room_of(party):
    return hub.feeds[broadcast.table_group(party.id)]
