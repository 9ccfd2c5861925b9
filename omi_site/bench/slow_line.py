"""A slow line on loopback, between a browser and a private site."""

import asyncio
import time
from asyncio import StreamReader, StreamWriter
from contextlib import suppress
from threading import Thread
from typing import Self

PACKET = 1460


class SlowLine:
    """Delays all that crosses it, and shares its bandwidth among its connections.

    A new connection costs a round trip, as TCP's handshake does. While the line is `cut`, open
    connections fall silent for good, and new ones are refused.
    """

    def __init__(self, port: int, round_trip: float = 0.4, bits_a_second: float = 1.6e6) -> None:
        self.port, self.round_trip, self.bits_a_second = port, round_trip, bits_a_second
        self.cut = False
        self._cuts = 0
        self._free_at = {"up": 0.0, "down": 0.0}

    def __enter__(self) -> Self:
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._loop = self._runner.get_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        listening = asyncio.start_server(self._carry, "127.0.0.1", 0)
        self._server = asyncio.run_coroutine_threadsafe(listening, self._loop).result()
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._server.close)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        # In a thread, because Playwright may be running a loop in this one.
        closing = Thread(target=self._runner.close)
        closing.start()
        closing.join()

    def go_down(self) -> None:
        self.cut = True
        self._cuts += 1

    async def _carry(self, from_browser: StreamReader, to_browser: StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            if not self.cut:
                await asyncio.sleep(self.round_trip)
                from_site, to_site = await asyncio.open_connection("127.0.0.1", self.port)
                await asyncio.gather(
                    self._pass(from_browser, to_site, "up"),
                    self._pass(from_site, to_browser, "down"),
                )
        to_browser.close()

    async def _pass(self, source: StreamReader, sink: StreamWriter, way: str) -> None:
        cuts = self._cuts

        def arrive(packet: bytes) -> None:
            if cuts == self._cuts and not sink.is_closing():
                sink.write(packet) if packet else sink.close()

        while True:
            packet = await source.read(PACKET)
            now = time.monotonic()
            sent = max(now, self._free_at[way]) + len(packet) * 8 / self.bits_a_second
            self._free_at[way] = sent
            await asyncio.sleep(sent - now - 0.01)  # a little ahead, so that the line never idles
            self._loop.call_at(sent + self.round_trip / 2 + 1e-6 * (not packet), arrive, packet)
            if not packet:
                return
