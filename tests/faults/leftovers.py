"""Serves a page and a socket with the collector off, and prints what their connections leave."""

from omi_site.serving.worker import WorkerServer  # isort: skip

import asyncio
import gc
import socket
from contextlib import asynccontextmanager
from http.client import HTTPConnection

import django
from websockets.asyncio.client import connect

KINDS = {"BoundedSocket", "BoundedRequest", "HTTPChannel", "RequestAborted"}


async def application(scope, receive, send):
    if scope["type"] == "http":
        await pages(scope, receive, send)
    else:
        await receive()
        await send({"type": "websocket.accept"})
        await receive()


def view():
    browser = HTTPConnection(*address)
    browser.request("GET", "/nowhere/")
    browser.getresponse().read()
    browser.close()


async def visit():
    gc.disable()
    await asyncio.to_thread(view)
    async with connect("ws://{}:{}/".format(*address), proxy=None):
        pass
    while server.connections:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    print(sorted(KINDS & {type(each).__name__ for each in gc.get_objects()}))


@asynccontextmanager
async def lifespan():
    visiting = asyncio.create_task(visit())
    visiting.add_done_callback(lambda _: server._stopping.set())
    yield
    visiting.result()


if __name__ == "__main__":
    django.setup()
    from omi_site.page_handler import PageHandler

    pages, listener = PageHandler(), socket.create_server(("127.0.0.1", 0))
    address = listener.getsockname()
    server = WorkerServer(application, lifespan(), listener)
    server.run()
