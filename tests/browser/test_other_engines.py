"""A deal in real Firefox and real WebKit, played with the pointer. DEALS=99 plays a whole match."""

import os
import time
from contextlib import suppress
from pathlib import Path

import pytest

from omi_site.bench.firefox import Firefox
from tests.browser.playing import STUCK_AFTER_SECONDS
from tests.browser.webkit import WebKit
from tests.servers import private

ACTIONS = ["new-table", "start", "deal", "riffle", "cut", "trump", "kapothi", "play"]
LOOK = """() => {
  window.errors ??= addEventListener("error", ({ message }) => errors.push(message)) ?? [];
  // A card is judged where it lands, and not wherever this look happens to catch it.
  for (const each of document.getAnimations()) if (!each.animationName) each.finish();
  const ready = document.readyState === "complete" && !document.querySelector("[data-guarded]");
  const control = ready && %s
    .map((action) => `[data-action=${action}]:enabled:not([aria-disabled=true])`)
    .flatMap((selector) => [...document.querySelectorAll(selector)])
    .find((each) => each.offsetWidth) || undefined;
  control?.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control?.getBoundingClientRect() ?? {};
  const inSight = [...document.querySelectorAll("#trick .card, #hand .card")].every((card) => {
    const box = card.getBoundingClientRect();
    return card.offsetWidth > 30 && box.bottom <= innerHeight && box.right <= innerWidth + 8;
  });
  return {
    ...document.querySelector("[data-phase]")?.dataset,
    action: control?.dataset.action,
    point: control && { x: Math.round(x + width / 2), y: Math.round(y + height / 2) },
    trick: document.querySelectorAll("#trick .card").length,
    scored: [...document.querySelectorAll("#sheet tbody th")].filter((th) => +th.innerHTML).length,
    inSight,
    errors,
  };
}"""


def tap(browser, point):
    press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    moves = [{"type": "pointerMove", **point}, *press]
    browser.perform([{"type": "pointer", "id": "mouse", "actions": moves}])


def sights(browser):
    """The page at each look, until it has not changed for a long time."""
    last, changed_at = None, time.monotonic()
    while time.monotonic() - changed_at < STUCK_AFTER_SECONDS:
        sight = None
        with suppress(RuntimeError):  # between two pages
            sight = browser.evaluate(LOOK % ACTIONS)
        if sight and sight != last:
            last, changed_at = sight, time.monotonic()
        if sight:
            yield sight
        time.sleep(0.05)
    pytest.fail(f"Stuck at {last}")


@pytest.mark.parametrize("engine", [Firefox, WebKit])
def test_a_deal_is_played_to_its_score(site, engine):
    deals, tricks_seen = int(os.environ.get("DEALS", 1)), 0
    with private(engine) as browser:
        browser.goto(site.url)
        assert browser.evaluate("() => innerWidth") == 360
        browser.evaluate(f"""() => {{
          const field = document.querySelector("input[name=name]");
          field.value = "{engine.__name__} Nimal";
          field.form.requestSubmit();
        }}""")
        tapped, again_at = None, 0
        for sight in sights(browser):
            assert sight["errors"] == []
            if sight.get("phase") == "finished" or (tricks_seen and sight["scored"] >= deals):
                break
            # A second tap could land on whatever comes next, but a stall may have lost the first.
            target = [sight.get(each) for each in ("prompt", "action", "point")]
            if not sight.get("point") or (target == tapped and time.monotonic() < again_at):
                continue
            if sight["action"] == "play" and sight["trick"]:
                assert sight["inSight"]
                tricks_seen += 1
                if folder := os.environ.get("PICTURES"):
                    time.sleep(1)  # for the cards to land
                    Path(folder, f"{engine.__name__}-{tricks_seen}.png").write_bytes(
                        browser.screenshot()
                    )
            tap(browser, sight["point"])
            tapped, again_at = target, time.monotonic() + 10
    assert tricks_seen
