import asyncio
import gzip
import os
import re
import socket
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from omi_site.bench.servers import Relay


@pytest.fixture(scope="module")
def relay():
    """The site's daphne around an application that sends as fast as it is asked to."""
    with Relay() as relay:
        yield relay


@pytest.fixture
def http(site):
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=60)) as http:
        yield http


def test_a_large_body_is_refused_before_it_is_sent(http):
    http.request("POST", "/", headers={"Content-Length": str(10**9)})
    assert http.getresponse().status == 413


def test_a_large_body_of_undeclared_length_is_refused(http):
    with suppress(ConnectionError):  # The server hangs up on a sender who goes on for a second.
        http.request("POST", "/", body=iter([b"x" * 10_000] * 30))
    assert http.getresponse().status == 413


def test_pages_and_static_files_are_compressed_and_the_files_cached_for_ever(http):
    http.request("GET", "/admin/login/", headers={"Accept-Encoding": "gzip"})
    page = gzip.decompress(http.getresponse().read()).decode()
    http.request(
        "GET", re.search(r"/static/\S+\.css", page)[0], headers={"Accept-Encoding": "gzip"}
    )
    answer = http.getresponse()
    assert answer.headers["Content-Encoding"] == "gzip"
    assert "immutable" in answer.headers["Cache-Control"]


async def test_an_unknown_socket_address_is_refused(site):
    with pytest.raises(InvalidStatus, match="403"):
        await connect(f"ws://127.0.0.1:{site.port}/ws/nowhere/", proxy=None)


async def test_an_enormous_message_closes_only_its_own_socket(relay):
    address = f"ws://127.0.0.1:{relay.port}/enormous"
    async with connect(address, proxy=None) as rude, connect(address, proxy=None) as polite:
        await rude.send("x" * 2_000_000)
        await rude.wait_closed()
        assert rude.close_code == 1009
        await polite.send("move")
        assert await polite.recv()


async def test_a_client_that_never_reads_is_dropped_and_its_neighbour_is_served(relay):
    address = f"ws://127.0.0.1:{relay.port}/deaf"
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", relay.port))
    async with (
        connect(address, sock=narrow, compression=None, proxy=None) as deaf,
        connect(address, compression=None, proxy=None) as neighbour,
    ):
        deaf.transport.pause_reading()
        for _ in range(80):
            await asyncio.gather(*(neighbour.send("move") for _ in range(100)))
            for _ in range(100):
                await neighbour.recv()
        deaf.transport.resume_reading()
        with pytest.raises(ConnectionClosed):  # noqa: PT012
            for _ in range(8000):
                await deaf.recv()


def test_a_closed_connection_leaves_nothing_for_the_rare_full_collection():
    left = subprocess.check_output(
        [sys.executable, "-m", "tests.faults.leftovers"],
        env=os.environ | {"DJANGO_SETTINGS_MODULE": "tests.settings"},
        text=True,
        timeout=120,
    )
    assert left == "[]\n"
