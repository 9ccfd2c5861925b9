"""Plays in a browser as an outside program would: by the markup's public hooks alone."""

import time
from urllib.parse import urlsplit

from playwright.sync_api import expect

STUCK_AFTER_SECONDS = 30

# One round trip a move: finding a control and then clicking it would race with the next push.
_MOVE = """() => {
  const usable = (action, more = "") =>
    [...document.querySelectorAll(`[data-action="${action}"]${more}`)]
      .find((each) => !each.disabled && each.ariaDisabled !== "true" && each.checkVisibility());
  const { version } = document.querySelector("[data-phase]").dataset;
  const control = usable("confirm") ?? usable("deal") ?? usable("riffle") ?? usable("cut")
    ?? usable("trump") ?? usable("kapothi", "[value=no]") ?? usable("close", "[value=no]")
    ?? usable("half", "[value=no]") ?? usable("play") ?? usable("next");
  const choice = `${version} ${control?.dataset.action}`;
  const fresh = choice !== window.lastChoice || performance.now() - window.lastChosenAt > 2000;
  if (control && fresh) {
    Object.assign(window, { lastChoice: choice, lastChosenAt: performance.now() });
    control.click();
  }
  return Boolean(control && fresh);
}"""


def control(page, action):
    return page.locator(f"[data-action={action}]:enabled:not([aria-disabled=true])")


def marker(page):
    return page.locator("[data-phase]")


def phase(page):
    return marker(page).get_attribute("data-phase")


def open_table(host):
    """From the lobby. Returns the table's path."""
    with host.expect_navigation():
        control(host, "new-table").click()
    expect(marker(host)).to_have_attribute("data-phase", "waiting")
    return urlsplit(host.url).path


def sit(page):
    """Unless the name that was typed at the invitation has taken the seat already."""
    if marker(page).get_attribute("data-seat") is None:
        control(page, "sit").click()
    expect(page.locator("[data-phase][data-seat]")).to_be_attached()


def start(host):
    control(host, "start").click()
    expect(marker(host)).not_to_have_attribute("data-phase", "waiting")


def gather(player, names, **options):
    """A page for each name, seated in that order at the first one's new table."""
    host = player(names[0], **options)
    path, pages = open_table(host), [host]
    for name in names[1:]:
        pages.append(player(name, path, **options))
        sit(pages[-1])
    return pages


def move(page):
    """Makes whatever move is offered, if any is."""
    return page.evaluate(_MOVE)


def play_until(pages, done, patience=STUCK_AFTER_SECONDS):
    """Everybody moves until `done()` is true, which is asked before each move."""
    moved_at = time.monotonic()
    while True:
        idle = True
        for page in pages:
            if done():
                return
            if move(page):
                idle, moved_at = False, time.monotonic()
        if idle:
            waited = time.monotonic() - moved_at
            assert waited < patience, f"No move in {[phase(each) for each in pages]}"
            pages[0].wait_for_timeout(15)


def play_out(pages):
    play_until(pages, lambda: pages[0].locator("[data-phase=finished]").count())
    for page in pages:
        expect(marker(page)).to_have_attribute("data-phase", "finished")


def play_unwatched(pages):
    """For many tables at once: each page plays by itself, unpainted, until its match is over."""
    for page in pages:
        page.evaluate(f"""() => {{
          const {{ style }} = document.documentElement;
          style.opacity = 0;
          const playing = setInterval(() => {{
            if (!document.querySelector("[data-phase=finished]")) return ({_MOVE})();
            clearInterval(playing);
            style.opacity = "";
          }}, 150);
        }}""")
    for page in pages:
        expect(marker(page)).to_have_attribute("data-phase", "finished", timeout=120_000)
