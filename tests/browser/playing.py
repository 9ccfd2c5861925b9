"""Plays in a browser as an outside program would: by the markup's public hooks alone.

The deals are seeded, but two workers draw in no fixed order, and any change to the site may change
the draws. So a test waits for a position that every deal comes to.
"""

from contextlib import contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from games.board.forms import rules_as_fields
from games.engine import Rules

STUCK_AFTER_SECONDS = 60
FINISHED = "[data-phase=finished]"
MY_CARD = "[data-phase=play][data-turn~=mine]"
PLAIN = {"short_trump_redeal": False, "kapothi": "automatic"}
DEALT = {"shuffle": "automatic"}
STILL = {"reduced_motion": "reduce"}

# In the page, so that no push can come between a look and the move. It asks once for each decision.
_PLAY = """(goal) => {
  const usable = (action, more = "") =>
    [...document.querySelectorAll(`[data-action="${action}"]${more}`)]
      .find((each) => !each.disabled && each.ariaDisabled !== "true" && each.checkVisibility());
  const unmixed = () => !document.querySelector("[data-action=deal]:enabled");
  window.playing = setInterval(() => {
    if (goal && document.querySelector(goal)) return clearInterval(playing);
    const control = usable("deal") ?? (unmixed() ? usable("riffle") : null)
      ?? usable("cut") ?? usable("trump") ?? usable("kapothi", "[value=no]")
      ?? usable("close", "[value=no]") ?? usable("half", "[value=yes]")
      ?? usable("play", ":not(.revoke)") ?? usable("next");
    if (!control) return;
    const { version } = document.querySelector("[data-phase]").dataset;
    const choice = `${version} ${control.dataset.action}`;
    if (choice === window.lastChoice && performance.now() - window.lastChosenAt < 2000) return;
    Object.assign(window, { lastChoice: choice, lastChosenAt: performance.now() });
    control.click();
  }, 40);
}"""
_REACH = """async ([goal, patience]) => {
  let shown, since;
  while (!document.querySelector(goal)) {
    const now = document.querySelector("[data-phase]").outerHTML;
    if (now !== shown) [shown, since] = [now, performance.now()];
    if (performance.now() - since > patience * 1000) throw Error(`Stuck at ${shown}`);
    await new Promise((later) => setTimeout(later, 40));
  }
}"""
_NOTE = """(selector) => {
  window.noted = new Set();
  new MutationObserver(() => {
    for (const each of document.querySelectorAll(selector)) noted.add(each.textContent);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def control(page, action):
    return page.locator(f"[data-action={action}]:enabled:not([aria-disabled=true])")


def marker(page):
    return page.locator("[data-phase]")


def phase(page):
    return marker(page).get_attribute("data-phase")


def unguarded(page):
    """Waits out the guard against a second tap. A click does so by itself, but no key or drag."""
    expect(page.locator("[data-guarded]")).to_have_count(0)
    return page


def note(page, selector):
    """Notes the text of whatever matches from now on, however briefly. Returns its reader."""
    page.evaluate(_NOTE, selector)
    return lambda: page.evaluate("() => [...noted]")


@contextmanager
def held_back(page, address):
    """Keeps a request waiting until the block ends."""
    held = []
    page.route(address, lambda route: held.append(route), times=1)
    yield
    until(page, lambda: held)
    held[0].continue_()


def until(page, done):
    for _ in range(4000):
        if done():
            return
        page.wait_for_timeout(10)
    raise AssertionError("It never happened.")


def post(page, path, **fields):
    """Sends a form with no page to show it. Returns the path that it leads to."""
    [token] = [each["value"] for each in page.context.cookies() if each["name"] == "csrftoken"]
    form = {name: str(value) for name, value in fields.items() if value is not False}
    answer = page.request.post(path, form=form, headers={"X-CSRFToken": token}, max_redirects=0)
    assert answer.status in (302, 303), answer.text()
    return answer.headers["location"]


def open_table(host, options=None):
    """By the lobby's button, or else under these rules and with no clock. Returns its path."""
    if options is None:
        with host.expect_navigation():
            control(host, "new-table").click()
    else:
        fields = rules_as_fields(Rules.parse(options))
        host.goto(post(host, "/new/", **fields, turn_clock=0, watchable=True))
    expect(marker(host)).to_have_attribute("data-phase", "waiting")
    return urlsplit(host.url).path


def sit(page):
    control(page, "sit").click()
    expect(page.locator("[data-phase][data-seat]")).to_be_attached()


def start(host):
    control(host, "start").click()
    expect(marker(host)).not_to_have_attribute("data-phase", "waiting")


def gather(player, names, options=None, **browser):
    """A page for each name, seated in that order at the first one's new table."""
    host = player(names[0], "/" if options is None else "about:blank", **browser)
    path, pages = open_table(host, options), [host]
    for name in names[1:]:
        pages.append(player(name, path, **browser))
        sit(pages[-1])
    return pages


def table_with(player, names, options, **browser):
    """A started match under these rules, with bots in the seats that `names` leave."""
    pages = gather(player, names, options, **browser)
    start(pages[0])
    for page in pages:
        expect(page.locator("#status span")).to_be_visible()
    return pages


@contextmanager
def playing(pages, goal=None):
    """Each page makes whatever move is offered, until it shows `goal` or the block ends."""
    for page in pages:
        page.evaluate(_PLAY, goal)
    yield
    for page in pages:
        page.evaluate("() => clearInterval(playing)")


def play_until(pages, goal, patience=STUCK_AFTER_SECONDS):
    """Everybody moves until the first page shows `goal`, a selector.

    The others may move once more, so the goal must last, or be the first page's turn.
    """
    with playing(pages[:1], goal), playing(pages[1:]):
        pages[0].evaluate(_REACH, [goal, patience])


def play_out(pages):
    with playing(pages, FINISHED):
        for page in pages:
            page.evaluate(_REACH, [FINISHED, STUCK_AFTER_SECONDS])


def play_a_card(pages):
    """Everybody moves until the first page's turn for a card, and the server has taken one."""
    page = pages[0]
    play_until(pages, MY_CARD)
    prompt = marker(page).get_attribute("data-prompt")
    control(page, "play").first.click()
    expect(marker(page)).not_to_have_attribute("data-prompt", prompt)
