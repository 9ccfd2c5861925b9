"""What a player feels on a slow line, measured in real browsers."""

import time
from dataclasses import dataclass

from playwright.sync_api import Browser, Page

from omi_site.bench.firefox import Firefox
from omi_site.bench.servers import Site
from omi_site.bench.slow_line import SlowLine

PLAYABLE = "#hand .legal:not([aria-disabled])"
HEARD = "document.addEventListener('htmx:wsAfterMessage', () => (window.heard = true))"
FRAMES_TO_LEAVE = """async (button) => {
  const { card } = button.dataset;
  const place = () => document.querySelector(`[data-card="${card}"] img`).getBoundingClientRect().y;
  const [atRest, tappedAt] = [place(), performance.now()];
  button.click();
  for (let frames = 1; ; frames++) {
    await new Promise(requestAnimationFrame);
    const gone = !document.querySelector(`#hand [data-card="${card}"]`) && place() < atRest - 2;
    if (gone) return [frames, performance.now() - tappedAt];
  }
}"""
NEXT_WORD = """() => new Promise((heard) =>
  document.addEventListener("htmx:wsAfterMessage", () => heard(), { once: true }))"""


@dataclass(frozen=True)
class VisitFigures:
    seated: float
    live: float
    requests: int
    kilobytes: float


def wait_until_idle(site: Site) -> None:
    """Wait for a new site, which spends its first minute compiling the bots."""
    spent, before = 0.0, -1.0
    while abs(spent - before) > 0.1:
        time.sleep(2)
        spent, before = sum(sum(each.cpu_times()[:2]) for each in site.family()), spent


def new_phone(browser: Browser) -> Page:
    return browser.new_page(viewport={"width": 360, "height": 740})


def open_table(host: Page, url: str, name: str) -> str:
    """Open a table, and return its invitation's path."""
    host.goto(url)
    host.fill("input[name=name]", name)
    host.press("input[name=name]", "Enter")
    host.click("[data-action=new-table]")
    host.wait_for_selector("[data-phase=waiting]")
    return host.url.removeprefix(url)


def accept_invitation(guest: Page, link: str, name: str) -> VisitFigures:
    """Follow the link, and send the name as soon as its field shows, so nothing loads meanwhile.

    Requests are those that crossed the line, until the card faces have come.
    """
    sizes: list[float] = []
    network = guest.context.new_cdp_session(guest)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    others: list[float] = []
    network.on("Network.webSocketCreated", lambda _: others.append(1))
    network.on("Network.requestWillBeSent", lambda sent: others.append("redirectResponse" in sent))
    guest.add_init_script(HEARD)
    began = time.monotonic()
    guest.goto(link, wait_until="commit")
    guest.wait_for_function("() => performance.getEntriesByType('paint').length")
    guest.fill("input[name=name]", name)
    with guest.expect_response("**/cards/*"):
        guest.keyboard.press("Enter")
        guest.wait_for_selector("[data-phase][data-seat]", state="attached")
        guest.wait_for_function("() => performance.getEntriesByType('paint').length")
        seated = time.monotonic() - began
        guest.wait_for_function("() => window.heard")
        live = time.monotonic() - began
    guest.wait_for_timeout(1500)
    return VisitFigures(seated, live, sum(map(bool, sizes + others)), sum(sizes) / 1000)


def play_a_card(page: Page) -> tuple[int, float]:
    """The frames, and the milliseconds, from a tap to the card leaving the hand."""
    page.click("[data-action=start]")
    offered = (
        ":is([data-action=riffle], [data-action=deal], [data-action=cut], [data-action=trump])"
    )
    while not page.locator(PLAYABLE).count():
        page.locator(f"{offered}:enabled").evaluate_all("(each) => each.pop()?.click()")
        page.wait_for_timeout(700)
    page.wait_for_timeout(1000)
    frames, milliseconds = page.locator(PLAYABLE).first.evaluate(FRAMES_TO_LEAVE)
    return frames, milliseconds


def come_back(line: SlowLine, link: str, chromium: Page, outage: float) -> dict[str, float]:
    """The seconds from the line's return to a live table, in each browser."""
    with Firefox() as firefox:
        firefox.goto(link)
        time.sleep(2)
        line.go_down()
        listen = f"() => {{ ({NEXT_WORD})().then(() => (window.backAt = Date.now())); }}"
        browsers: dict[str, Firefox | Page] = {"Firefox": firefox, "Chromium": chromium}
        for browser in browsers.values():
            browser.evaluate(listen)
        time.sleep(outage)
        line.cut, returned = False, time.time()
        while not all(browser.evaluate("() => window.backAt") for browser in browsers.values()):
            time.sleep(0.5)
        return {
            name: browser.evaluate("() => window.backAt") / 1000 - returned
            for name, browser in browsers.items()
        }
