"""What differs from phone to phone: its age, its zone, its sleep."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from accounts.templatetags.times import local_time
from tests.browser.playing import control

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS {}_8 like Mac OS X) Version/{}.1 Safari/604.1"
WEBVIEW = "Mozilla/5.0 (Linux; Android 9; wv) Version/4.0 Chrome/{}.0.1 Mobile Safari/537.36"
SAFARI_15 = """
  delete HTMLFormElement.prototype.requestSubmit;
  const dialog = HTMLDialogElement.prototype;
  delete dialog.showModal, delete dialog.close, delete window.HTMLDialogElement;
  Object.setPrototypeOf(dialog, HTMLUnknownElement.prototype);
"""
SLEEPY = """
  window.locks = [];
  window.contexts = [];
  const lock = () => ({ released: false, async release() { this.released = true; } });
  navigator.wakeLock.request = async () => locks[locks.push(lock()) - 1];
  window.AudioContext = class {
    state = "suspended";
    constructor() { contexts.push(this); }
    resume() { this.state = "running"; }
    close() { this.state = "closed"; }
  };
"""


def test_only_a_browser_below_the_floor_is_told_so(visitor):
    agents = [IPHONE.format(14, 14), IPHONE.format(15, 15), WEBVIEW.format(89), WEBVIEW.format(90)]
    pages = [visitor("/account/login/", user_agent=each) for each in agents]
    told = [page.get_by_text("This browser is too old for Omi").is_visible() for page in pages]
    assert told == [True, False, True, False]


def test_a_card_and_a_dialog_need_nothing_that_safari_15_lacks(stage):
    table = stage("lead")
    page = table.page
    page.add_init_script(SAFARI_15)
    table.load()
    page.get_by_role("button", name="Help").click()
    expect(page.locator("#help")).to_have_attribute("aria-modal", "true")
    page.keyboard.press("Escape")
    control(page, "play").first.click()
    assert table.heard()[0][0] == "play"


def test_the_screen_stays_awake_and_sound_returns_after_it_has_locked(stage):
    table = stage("lead")
    page = table.page
    page.add_init_script(SLEEPY)
    table.load()
    page.wait_for_function("() => locks.length === 1")
    page.mouse.click(1, 1)
    page.evaluate("""() => {
      locks[0].released = true;
      contexts[0].state = "interrupted";
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    page.wait_for_function("() => locks.length === 2")
    page.mouse.click(1, 1)
    assert page.evaluate("() => contexts.map((each) => each.state)") == ["closed", "running"]
    table.sockets[-1].send('<i id="marker" hx-swap-oob="morph" data-phase="finished"></i>')
    page.wait_for_function("() => locks[1].released")


def test_times_are_in_the_viewers_zone_and_the_server_is_told_it(stage):
    table = stage("lead", timezone_id="America/Toronto")
    time = local_time(datetime(2027, 4, 14, 1, 30, tzinfo=UTC))
    table.sockets[-1].send(f'<p id="tip" hx-swap-oob="morph">{time}</p>')
    expect(table.page.locator("#tip")).to_have_text("13 Apr 2027, 21:30")
    assert "zone=America/Toronto" in table.page.evaluate("() => document.cookie")
