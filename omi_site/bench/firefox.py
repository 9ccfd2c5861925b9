"""The system's own Firefox, driven by WebDriver BiDi. Playwright can drive only its own build."""

import json
import shutil
from base64 import b64decode
from contextlib import ExitStack
from itertools import count
from typing import Any

from websockets.sync.client import connect

from omi_site.bench.servers import NotInstalled, PrivateServer


class Firefox(PrivateServer):
    def __init__(self) -> None:
        self.program = shutil.which("firefox-esr") or shutil.which("firefox")
        if not self.program:
            raise NotInstalled("Firefox", "firefox-esr")
        super().__init__()
        self._numbers = count()
        self._opened = ExitStack()

    def start(self) -> None:
        options = ["--headless", "--profile", self.folder, "--remote-debugging-port", self.port]
        self._launch([self.program, *options], "WebDriver BiDi listening")
        address = f"ws://127.0.0.1:{self.port}/session"
        connecting = connect(address, proxy=None, max_size=None, ping_interval=None)
        self._socket = self._opened.enter_context(connecting)
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        phone = {"width": 360, "height": 740}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=phone)

    def stop(self) -> None:
        self._opened.close()
        super().stop()

    def goto(self, url: str) -> None:
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, function: str) -> Any:
        answer = self._ask(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await ({function})()) ?? null))()",
            target={"context": self._tab},
            awaitPromise=True,
        )
        if answer["type"] != "success":
            raise RuntimeError(answer["exceptionDetails"]["text"])
        return json.loads(answer["result"]["value"])

    def perform(self, actions: list[dict[str, Any]]) -> None:
        self._ask("input.performActions", context=self._tab, actions=actions)

    def screenshot(self) -> bytes:
        return b64decode(self._ask("browsingContext.captureScreenshot", context=self._tab)["data"])

    def _ask(self, method: str, **params: Any) -> Any:
        self._socket.send(
            json.dumps({"id": next(self._numbers), "method": method, "params": params})
        )
        answer = json.loads(self._socket.recv(timeout=120))
        if answer["type"] != "success":
            raise RuntimeError(f"{method}: {answer['message']}")
        return answer["result"]
