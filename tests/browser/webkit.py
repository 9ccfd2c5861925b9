"""Debian's WebKitGTK on a virtual display, driven by its own WebDriver."""

import json
import os
from base64 import b64decode
from http.client import HTTPConnection

from omi_site.bench.servers import PrivateServer
from tests.servers import program

PHONE = {"width": 360, "height": 740}


class WebKit(PrivateServer):
    def start(self):
        display = [program("xvfb", "xvfb-run"), "--auto-servernum"]
        driver = program("webkit2gtk-driver", "WebKitWebDriver")
        # The driver prints nothing when it is ready.
        listening = f"until echo > /dev/tcp/127.0.0.1/{self.port}; do sleep 0.1; done; echo Ready"
        script = f"{driver} --host=127.0.0.1 --port={self.port} & {listening}; wait"
        home = {f"XDG_{each}_HOME": str(self.folder) for each in ("CACHE", "CONFIG", "DATA")}
        # The window's toolbar would keep it wider than a phone.
        (self.folder / "gtk-3.0").mkdir()
        (self.folder / "gtk-3.0/gtk.css").write_text("* { min-width: 0; margin: 0; padding: 0; }")
        self._launch([*display, "bash", "-c", script], "Ready", env=os.environ | home)
        self._session = ""
        self._session = "/" + self._ask("", capabilities={})["sessionId"]
        self._ask("/window/rect", **PHONE)

    def stop(self):
        self.kill()

    def goto(self, url):
        self._ask("/url", url=url)

    def evaluate(self, function):
        return self._ask("/execute/sync", script=f"return ({function})()", args=[])

    def perform(self, actions):
        self._ask("/actions", actions=actions)

    def screenshot(self):
        return b64decode(self._ask("/screenshot", "GET"))

    def _ask(self, path, method="POST", **body):
        driver = HTTPConnection("127.0.0.1", self.port, timeout=120)
        driver.request(method, f"/session{self._session}{path}", json.dumps(body) if body else None)
        answer = driver.getresponse()
        value = json.load(answer)["value"]
        if answer.status != 200:
            raise RuntimeError(f"{path}: {value}")
        return value
