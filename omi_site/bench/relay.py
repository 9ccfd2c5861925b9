"""The yardstick: the least that any server on daphne must do to tell four sockets of a move.

It has the site's daphne and channel layer, but no game, database, template or compression.
"""

import sys
from contextlib import nullcontext
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import InMemoryChannelLayer, channel_layers
from django.conf import settings

from omi_site.serving.addresses import allow_many_sockets, listen

KILOBYTE = "x" * 1024


class PlainLayer(InMemoryChannelLayer):
    def _clean_expired(self) -> None:
        """The stock layer scans every channel for each message, which would triple the unit."""


class RelayConsumer(AsyncWebsocketConsumer):
    async def dispatch(self, message: Any) -> None:
        # The stock method first hops through the one thread that all consumers share.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        self.group = self.scope["path"].strip("/")
        await self.channel_layer.group_add(self.group, self.channel_name)
        await self.accept()

    async def disconnect(self, code: int) -> None:
        await self.channel_layer.group_discard(self.group, self.channel_name)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        await self.channel_layer.group_send(self.group, {"type": "moved"})

    async def moved(self, message: object) -> None:
        await self.send(KILOBYTE)


def main() -> None:
    from omi_site.serving.worker import WorkerServer

    allow_many_sockets()
    if not settings.REDIS_URL:
        channel_layers.set("default", PlainLayer())
    WorkerServer(
        RelayConsumer.as_asgi(),
        nullcontext(),
        listen("127.0.0.1", int(sys.argv[1])),
        on_ready=lambda: print("The relay is running.", flush=True),
    ).run()


if __name__ == "__main__":
    main()
