"""Real Chromium against the real `omi serve`."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.browser.stage import stage  # noqa: F401
from tests.servers import CHROMIUMS, postgres, program, redis, running_site  # noqa: F401

PHONE = {"width": 360, "height": 740}
PATIENCE_MS = 20_000
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Chromium logs the status of a refused form or a missing page, which a test may well be after.
REFUSAL = re.compile(r"Failed to load resource: the server responded with a status of 4\d\d")

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def site(request):
    """One server on the defaults, with no pauses. Tests share it, so each picks its own names.

    It searches only if a test of this run is marked `search`.
    """
    search = any(test.get_closest_marker("search") for test in request.session.items)
    with running_site(search=search) as site:
        yield site


@pytest.fixture(scope="session")
def scaled_site(postgres, redis):  # noqa: F811
    """Two workers on PostgreSQL and Redis."""
    with running_site(workers=2, DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url) as site:
        yield site


@pytest.fixture(scope="session")
def launch():
    """Starts the first of these programs that is installed."""
    with sync_playwright() as playwright:
        yield lambda *names: playwright.chromium.launch(
            executable_path=program(names[0], *names), args=["--disable-quic"]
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
    """A visitor who has typed a name on the page at `path`."""

    def player(name, path="/", **options):
        page = visitor(path, **options)
        field = page.locator("input[name=name]").first
        field.fill(name)
        with page.expect_navigation():
            field.press("Enter")
        return page

    return player


@pytest.fixture(scope="session")
def accessible():
    """Asserts that axe-core finds no WCAG AA violation on a page."""
    axe = Axe()

    def accessible(page):
        results = axe.run(page, options={"runOnly": WCAG_AA, "resultTypes": ["violations"]})
        assert results.violations_count == 0, results.generate_report()

    return accessible
