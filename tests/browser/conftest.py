"""Real Chromium against the real `omi serve`."""

import os
import re
from functools import partial

import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from playwright.sync_api import expect, sync_playwright

from tests.browser.playing import post
from tests.browser.stage import stage  # noqa: F401
from tests.servers import CHROMIUMS, postgres, program, redis, running_site  # noqa: F401

PHONE = {"width": 360, "height": 740}
PATIENCE_MS = 45_000
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Chromium logs the status of a refused form or a missing page, which a test may well be after.
REFUSAL = re.compile(r"Failed to load resource: the server responded with a status of 4\d\d")
# With no memory for pixels, Chromium lays a page out as ever but paints none of it, which saves a
# third of its CPU. For a screenshot, set PICTURES.
UNPAINTED = [] if os.environ.get("PICTURES") else ["--force-gpu-mem-available-mb=0"]
# After a few seconds a page doubts a quiet line, and takes a bubble or a notice away. A busy
# machine can stall for that long, so here it waits for longer, and looks to its line only once that
# has closed. A staged clock has the true times.
PATIENT = """{
  const { setInterval: every, setTimeout: after } = window;
  let closed = false;
  addEventListener("htmx:wsClose", () => (closed = true));
  addEventListener("htmx:wsAfterMessage", () => (closed = false));
  window.setInterval = (act, ms) => every(ms === 200 ? () => closed && act() : act, ms);
  window.setTimeout = (act, ms, ...more) =>
    after(act, [2500, 6000].includes(ms) ? 60000 : ms, ...more);
}"""
# Nothing is judged while it fades: a short animation has ended, and a passing notice is on show.
AXE = """async (runOnly) => {
  for (const each of document.getAnimations()) {
    const { duration } = each.effect.getTiming();
    each.pause();
    duration < 3000 ? each.finish() : (each.currentTime = duration / 2);
  }
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  for (const each of document.getAnimations()) if (each.playState === "paused") each.play();
  return { violations };
}"""

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def seed_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("chance") / "seed"
    path.touch()
    return path


@pytest.fixture(autouse=True)
def _seeded_servers(seed_file, request):
    """Each test has deals of its own. SEED=anything gives it others."""
    seed_file.write_text(request.node.name + os.environ.get("SEED", ""))


@pytest.fixture(scope="session")
def serving(seed_file):
    """`running_site`, on the settings in `site_settings.py`."""
    settings = "tests.browser.site_settings"
    return partial(running_site, DJANGO_SETTINGS_MODULE=settings, SEED_FILE=str(seed_file))


@pytest.fixture(scope="session")
def site(serving, request):
    """One server on the defaults, with no pauses. Tests share it, so each picks its own names.

    It searches only if a test of this run is marked `search`.
    """
    search = any(test.get_closest_marker("search") for test in request.session.items)
    with serving(search=search) as site:
        yield site


@pytest.fixture(scope="session")
def scaled_site(serving, postgres, redis):  # noqa: F811
    """Two workers on PostgreSQL and Redis."""
    with serving(workers=2, DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url) as site:
        yield site


@pytest.fixture(scope="session")
def launch():
    """Starts the first of these programs that is installed."""
    with sync_playwright() as playwright:
        yield lambda *names: playwright.chromium.launch(
            executable_path=program(names[0], *names), args=["--disable-quic", *UNPAINTED]
        )


@pytest.fixture(scope="session")
def browser(launch):
    with launch(*CHROMIUMS) as browser:
        yield browser


@pytest.fixture
def console_errors():
    """Errors in any page's console. They fail the test, unless it expects and clears them."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def visitor(browser, console_errors, request):
    """Opens a page in a browser of its own. Further options go to Playwright's `new_context`."""
    contexts = []

    def note(message):
        is_page = "/static/" not in message.location.get("url", "")
        if message.type == "error" and not (is_page and REFUSAL.match(message.text)):
            console_errors.append(f"{message.text} ({message.location.get('url')})")

    def visitor(path="/", *, on=None, **options):
        server = on or request.getfixturevalue("site")
        context = browser.new_context(**{"base_url": server.url, "viewport": PHONE, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(PATIENT)
        context.on("console", note)
        context.on("weberror", lambda error: console_errors.append(str(error.error)))
        page = context.new_page()
        page.goto(path)
        return page

    yield visitor
    for context in contexts:
        context.remove_listener("console", note)
        context.close()


@pytest.fixture
def player(visitor):
    """A visitor who has a name already, and opens the page at `path`."""

    def player(name, path="/", **options):
        page = visitor("about:blank", **options)
        page.request.get("/account/name/")
        post(page, "/account/name/", name=name)
        page.goto(path)
        return page

    return player


@pytest.fixture
def newcomer(visitor):
    """A visitor who has typed a name on the page at `path`."""

    def newcomer(name, path="/", **options):
        page = visitor(path, **options)
        field = page.locator("input[name=name]").first
        field.fill(name)
        with page.expect_navigation():
            field.press("Enter")
        return page

    return newcomer


@pytest.fixture(scope="session")
def accessible():
    """Asserts that axe-core finds no WCAG AA violation on a page."""

    def accessible(page):
        page.wait_for_load_state()
        if not page.evaluate("() => 'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        results = AxeResults(page.evaluate(AXE, WCAG_AA))
        assert results.violations_count == 0, results.generate_report()

    return accessible
