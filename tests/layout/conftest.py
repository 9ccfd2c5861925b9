"""Looks at pages in Chromium, in each language and on the narrowest phones.

The test client draws the pages, so a test prepares its state as any other does. Playwright runs in
a thread of its own, because the ORM refuses to share one with it.
"""

import mimetypes
import os
import secrets
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from threading import Thread
from urllib.parse import urlsplit

import pytest
from django.conf import settings
from django.test import Client
from django.utils import translation
from django.utils.text import slugify
from playwright.sync_api import sync_playwright

from accounts.models import Player
from tests.browser.stage import static_file
from tests.conftest import Clock
from tests.servers import CHROMIUMS, program

PHONES = [(320, 568), (360, 640)]
MISFITS = Path(__file__).with_name("misfits.js").read_text()
NOW = Clock().now  # so that no date or countdown is longer in one run than in another
PICTURES = os.environ.get("PICTURES")
# The socket is open and silent, no frame is waited for, and whatever is on top can be found.
PREPARE = """
  window.WebSocket = class extends EventTarget {
    static OPEN = 1; readyState = 1; send() {} close() {}
  };
  window.setInterval = () => 0;
  window.ResizeObserver = class { constructor(look) { window.resized = look; } observe() {} };
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { pointer-events: auto !important; }");
  document.adoptedStyleSheets = [sheet];
"""
# A frame that is not painted loads and changes size far more cheaply than a window.
HOLDER = "<body style='margin: 0'><iframe style='border: 0; opacity: 0'></iframe>"
LOOK = """async ([load, screens, dialogs]) => {
  const frame = document.querySelector("iframe");
  const resize = ([width, height]) => Object.assign(frame, { width, height }).offsetWidth;
  resize(screens[0]);
  if (load) await new Promise((onload) => Object.assign(frame, { onload, src: "/shown" }));
  const misfits = frame.contentWindow.eval(window.misfits), found = [];
  for (const screen of screens) found.push(resize(screen) && (await misfits(dialogs)));
  return found;
}"""


class Files(BaseHTTPRequestHandler):
    def do_GET(self):
        path = urlsplit(self.path).path
        name = path.removeprefix("/static/")
        static = name != path
        pages = {"/holder": HOLDER, "/shown": self.server.html}
        body = static_file(name) if static else pages.get(path, "").encode()
        self.send_response(200 if body else 204)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/html")
        self.send_header("Cache-Control", "max-age=3600" if static else "no-store")
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *arguments):
        pass


class Phone:
    def __init__(self, program):
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Files)
        Thread(target=self.server.serve_forever, daemon=True).start()
        self.playwright = sync_playwright().start()
        self.browser = self.playwright.chromium.launch(executable_path=program)
        self.page = self.browser.new_page(reduced_motion="reduce", timezone_id="Asia/Colombo")
        self.page.add_init_script(f"{PREPARE} Date.now = () => {NOW.timestamp() * 1000};")
        self.server.html = ""
        self.page.goto(f"http://127.0.0.1:{self.server.server_port}/holder")
        self.page.evaluate("(source) => { window.misfits = source; }", MISFITS)

    def misfits(self, label, html, screens, dialogs):
        self.server.html = html
        found = self.page.evaluate(LOOK, [True, screens, dialogs])
        found = {screen: here for screen, here in zip(screens, found, strict=True) if here}
        if found and PICTURES:
            self.page.evaluate(LOOK, [False, list(found)[:1], False])
            self.page.locator("iframe").screenshot(
                path=f"{PICTURES}/{slugify(label)}.png", style="iframe { opacity: 1 !important }"
            )
        return [f"{label} {x}×{y}: {each}" for (x, y), here in found.items() for each in here]

    def close(self):
        self.browser.close()
        self.playwright.stop()
        self.server.shutdown()


@pytest.fixture(scope="session")
def misfits():
    """What does not fit in a page's HTML. With PICTURES=folder, a picture of it is saved there."""
    chromium = program("chromium-headless-shell", *CHROMIUMS)
    with ThreadPoolExecutor(1) as thread:
        phone = thread.submit(Phone, chromium).result()

        def misfits(label, html, screens=PHONES, dialogs=True):
            return thread.submit(phone.misfits, label, html, screens, dialogs).result()

        yield misfits
        thread.submit(phone.close).result()


@pytest.fixture(autouse=True)
def _seeded_names(monkeypatch):
    """A table's place, and the code in a link, are wider for some draws than for others."""
    rng = Random(0)
    monkeypatch.setattr(secrets, "choice", rng.choice)
    monkeypatch.setattr(secrets, "token_bytes", rng.randbytes)


@pytest.fixture
def fits(db, clock, misfits):
    """Checks the page at a path as a player sees it, or a nameless visitor. `post` sends a form.

    An answer that is no page, such as a redirect or a download, is passed over if `perhaps`.
    """
    found = []

    def fits(path, player=None, *, post=None, status=200, perhaps=False):
        client = Client()
        if player:
            client.force_login(player)
        for language, _ in settings.LANGUAGES:
            Player.objects.update(language=language)
            send = client.get if post is None else client.post
            with translation.override(language):
                page = send(path, post, headers={"Accept-Language": language})
            is_page = f'<html lang="{language}"'.encode() in getattr(page, "content", b"")
            if perhaps and not is_page and page.status_code != 404:
                return
            assert (is_page, page.status_code) == (True, status), path
            found.extend(misfits(f"{path} {language}", page.text))

    yield fits
    assert not found, "\n".join(["", *found])
