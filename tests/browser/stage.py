"""The real table page, with the test at the other end of its socket.

A real server deals at random and answers at once. Here a test picks the cards, and the moment.
"""

import json
import mimetypes
from functools import cache
from pathlib import Path
from random import Random
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.test import RequestFactory
from django.utils import translation
from playwright.sync_api import expect

from accounts.preferences import Preferences
from accounts.viewer import Viewer
from games import engine
from games.board import drawing
from games.board.marker import Marker, turn
from games.live.alerts import Refusal
from games.live.regions import Blank, render
from games.play.parts import interruptions
from omi_site.joining import join_script, join_sheet
from omi_site.middleware import POLICY
from tests.board.moments import moment, scene_of
from tests.browser.playing import until
from tests.engine.playouts import random_action

NOWHERE = SimpleNamespace(url="http://localhost")
ELSEWHERE = [
    Refusal(),
    *map(Blank, ("pace", "tap")),
    *map(Blank, ("hint", "end-early", "match-menu", "chat-log", "chat-standing", "between")),
]

# The table measures itself just before the next frame is painted.
MEASURED = """() => new Promise((seen) => {
  new ResizeObserver((_, observer) => seen(observer.disconnect())).observe(document.body);
})"""


@cache
def static_file(name):
    """As `omi serve` would send it: one request, where its imports would take dozens."""

    def read(name):
        return Path(finders.find(name)).read_text()

    join = {"css": join_sheet, "js": join_script}.get(name.split("/")[0])
    return join(name, read).encode() if join else Path(finders.find(name)).read_bytes()


def regions_of(scene, state, version=0):
    view, prompt = scene.view, engine.decision(state)
    marker = Marker(view.phase, version, 0, prompt, deal=view.number, turn=turn(scene))
    return drawing.regions(scene, marker)


def table_page(regions, language, preferences, pace):
    context = {
        "regions": [*interruptions.NONE, *ELSEWHERE, *regions],
        "viewer": Viewer(1, "Nimal", preferences=preferences),
        "site_settings": None,
        "table": {"name": "Galle Fort"},
        "socket_url": "/ws/t/stage/",
        "pace": pace,
        "code": "stage",
    }
    with translation.override(language):
        return render_to_string("play/table.html", context, RequestFactory().get("/"))


class Stage:
    def __init__(self, page, state, pace, preferences, language):
        self.language = language
        self.page, self.state, self.pace, self.preferences = page, state, pace, preferences
        self.commands, self.sockets, self.shown, self.version = [], [], {}, 0
        self.answering, self.scenery, self.rng, self.answered = True, {}, Random(0), set()
        page.route("**/*", self._serve)
        page.route_web_socket("**/ws/**", self._connect)
        self.load()

    def load(self):
        """Opens the page afresh, and waits until it has heard all that a new socket is told."""
        earlier = len(self.answered)
        self.page.goto("/")
        self.until(lambda: len(self.answered) > earlier)
        self.show(self.state)

    def _regions(self):
        scene = scene_of(self.state, preferences=self.preferences, **self.scenery)
        return regions_of(scene, self.state, self.version)

    def _serve(self, route):
        path = urlsplit(route.request.url).path
        if path.startswith("/static/"):
            name = path.removeprefix("/static/")
            route.fulfill(body=static_file(name), content_type=mimetypes.guess_type(name)[0])
            return
        if not route.request.is_navigation_request():
            route.fulfill(status=204)  # a part that fetches its own content is given none
            return
        html = table_page(self._regions(), self.language, self.preferences, self.pace)
        route.fulfill(
            body=html, content_type="text/html", headers={"Content-Security-Policy": POLICY}
        )

    def _connect(self, socket):
        socket.on_message(lambda message: self._receive(socket, json.loads(message)))
        self.sockets.append(socket)
        if self.answering:
            self.shown = {}
            self.push(*self._regions())

    def _receive(self, socket, command):
        if command["verb"] != "ping":
            self.commands.append((command["verb"], command["argument"], command.get("prompt")))
        elif self.answering:
            socket.send("<!--pong 0-->")
            self.answered.add(socket)

    def until(self, done):
        until(self.page, done)

    def push(self, *regions):
        changed = [each for each in regions if self.shown.get(each.id) != each]
        self.shown |= {each.id: each for each in changed}
        self.sockets[-1].send("".join(render(each, self.language) for each in changed))

    def show(self, state):
        self.state, self.version = state, self.version + 1
        self.push(*self._regions())
        expect(self.page.locator("#marker")).to_have_attribute("data-version", str(self.version))
        self.page.evaluate(MEASURED)

    def advance(self):
        """Whoever's turn it is does something."""
        self.show(engine.apply(self.state, random_action(self.state, self.rng)))

    def heard(self, count=1):
        """The verb and argument of every command, once there are `count`."""
        self.until(lambda: len(self.commands) >= count)
        return [command[:2] for command in self.commands]

    def accept(self):
        """Play the latest command, as the server would."""
        verb, argument = self.heard()[-1]
        self.show(engine.apply(self.state, engine.Action(0, engine.Verb(verb), argument)))


@pytest.fixture
def stage(visitor):
    """Opens the table at a named moment. Further options go to Playwright's `new_context`.

    With `clock`, the page's timers run only by `page.clock.run_for`.
    """

    def stage(name, *, pace=1, preferences=None, clock=False, language="en", **options):
        page = visitor("about:blank", on=NOWHERE, **options)
        if clock:
            page.clock.install(time=0)
            page.clock.pause_at(3600)
        return Stage(page, moment(name), pace, Preferences(**(preferences or {})), language)

    return stage
