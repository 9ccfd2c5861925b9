"""Django's ASGI handler, with a few lasting threads for which requests queue.

The stock handler starts a thread, and so a database connection, for every request. A crowd then
opens them without limit, and all of them fight for the write lock until some give up. It also
abandons a request halfway when its browser hangs up. Here one that has begun runs to its end.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from channels.db import DatabaseSyncToAsync
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase

from omi_site.errors import try_again

THREADS = 5
"""With the sockets' threads, this fills a worker's pool of PostgreSQL connections."""
LONGEST_WAIT_SECONDS = 20


class PageHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(THREADS, "pages")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await self.handle(scope, receive, send)

    async def listen_for_disconnect(self, receive: Any) -> None:
        # The stock one raises, and its traceback ties each request and response into a cycle.
        await receive()

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        respond = DatabaseSyncToAsync(self._respond, thread_sensitive=False, executor=self._threads)
        response: HttpResponseBase = await respond(request, time.monotonic())
        return response

    def _respond(self, request: HttpRequest, arrived: float) -> HttpResponseBase:
        if time.monotonic() - arrived > LONGEST_WAIT_SECONDS:
            return try_again(request)
        return self.get_response(request)
