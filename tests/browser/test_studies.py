from datetime import date

import pytest
from playwright.sync_api import expect

from games.studies.mining import stored_daily
from games.studies.study import Study
from tests.browser.playing import unguarded
from tests.studies.learning import winning_cards

SCREENS = [(360, 640), (390, 844), (844, 390), (1366, 768)]
IN_SIGHT = """() => [...document.querySelectorAll("[data-card], .aids .btn, .brief, #status")]
    .map((each) => each.getBoundingClientRect())
    .every((box) => box.left >= 0 && box.top >= 0
        && box.right <= innerWidth && box.bottom <= innerHeight)"""
NOTE_THE_TRICK = """() => {
    window.counts = new Set();
    document.addEventListener("htmx:afterSettle", () =>
        window.counts.add(document.querySelectorAll("#trick [data-card]").length));
    const unsent = document.getElementById("trouble");
    new MutationObserver(() => (window.warned ||= unsent.textContent))
        .observe(unsent, { childList: true });
}"""


def play_by_keys(page, place, card):
    expect(page.locator(f"#hand .legal[data-card='{card}']")).to_be_enabled()
    page.keyboard.press(str(place))
    page.keyboard.press("Enter")
    expect(page.locator(f"#hand [data-card='{card}']")).to_have_count(0)


def test_a_visitor_solves_a_study_by_keyboard_with_a_hint_and_an_undo(visitor, accessible):
    page = visitor("/studies/")
    accessible(page)
    with page.expect_navigation():
        page.get_by_role("link", name="Start").press("Enter")
    play_by_keys(page, 1, "KC")
    expect(page.locator("#hand .legal[data-card=AD]")).to_be_enabled()  # hints come on one's turn
    unguarded(page).keyboard.press("h")
    expect(page.locator("#tip")).to_contain_text("out of reach")
    unguarded(page).keyboard.press("Control+z")
    expect(page.locator("#hand [data-card]")).to_have_count(2)
    unguarded(page).keyboard.press("h")
    expect(page.locator("#hand .hinted")).to_have_attribute("data-card", "AD")
    accessible(page)
    play_by_keys(page, 2, "AD")
    play_by_keys(page, 1, "KC")
    expect(page.locator("#verdict")).to_contain_text("Tricks: 2/2 · Hints: 1 · Undos: 1")
    expect(page.locator("#verdict")).to_be_focused()
    expect(page.locator("#narration")).to_contain_text("would ruff your king")
    accessible(page)
    unguarded(page).keyboard.press("c")
    expect(page.locator(".brief")).to_contain_text("A small trump")


def test_restart_asks_first(visitor):
    page = visitor("/studies/1/")
    page.locator("#hand [data-card=KC]").click()
    for answer, cards in (("Keep playing", 1), ("Restart", 2)):
        page.locator("#restart").click()
        page.get_by_role("dialog").get_by_role("button", name=answer).click()
        expect(page.locator("#hand [data-card]")).to_have_count(cards)


def test_replies_appear_one_by_one_and_carry_on_after_a_lost_request(
    serving, visitor, console_errors
):
    with serving(OMI_PACE="0.3") as site:
        page = visitor("/studies/1/", on=site)
        page.route("**/?frame=3*", lambda route: route.abort(), times=1)
        page.evaluate(NOTE_THE_TRICK)
        page.locator("#hand [data-card=AD]").click()
        expect(page.locator("#hand .legal[data-card=KC]")).to_be_enabled()
        page.wait_for_function("() => window.counts.has(4)")
        assert page.evaluate("() => [...window.counts]") == [1, 2, 3, 4]
        assert page.evaluate("() => window.warned")
        expect(page.locator("#trouble")).to_be_empty()
        console_errors.clear()


@pytest.fixture
def eight_cards(site):
    stored = stored_daily(date(2020, 1, 5))
    site.shell(f"Daily.objects.create(day='2020-01-05', study={stored!r})")
    return Study.from_json(stored)


def test_an_eight_card_daily_fits_every_screen_and_its_result_can_be_shared(visitor, eight_cards):
    page = visitor("/studies/daily/2020-01-05/", permissions=["clipboard-read", "clipboard-write"])
    expect(page.locator("#hand [data-card]")).to_have_count(8)
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(IN_SIGHT)
    for card in winning_cards(eight_cards):
        page.locator(f"#hand .legal[data-card='{card}']").click()
    page.get_by_role("button", name="Share").click()
    expect(page.locator("#copied")).to_have_text("Result copied")
    copied = page.evaluate("() => navigator.clipboard.readText()")
    assert copied.startswith("Omi · Daily study 2020-01-05 · Solved")
