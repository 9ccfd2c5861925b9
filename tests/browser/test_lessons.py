"""The first lesson on a small phone, from the home page to the first match."""

from playwright.sync_api import expect

from games.lessons.syllabus import FIRST_DEAL
from tests.browser.playing import control, marker

SMALLEST = {"width": 360, "height": 640}


def test_a_newcomer_is_corrected_finishes_and_is_seated(visitor):
    page = visitor(locale="ta-LK", viewport=SMALLEST, has_touch=True, reduced_motion="reduce")
    way_in = page.locator("a[href='/learn/']").first
    expect(way_in).to_be_in_viewport(ratio=1)
    way_in.tap()
    for number, step in enumerate(FIRST_DEAL.steps[:-1]):
        expect(marker(page)).to_have_attribute("data-version", str(number))
        expect(page.locator("#teaching")).to_be_in_viewport(ratio=1)
        if step.answers == "9S":
            page.locator("#hand .illegal").last.tap(force=True)
            expect(page.locator("#teaching.corrects")).to_be_visible()
        answer = page.locator(f"[data-action][value='{step.answers}']")
        (answer if step.answers else control(page, "next")).tap()
    expect(marker(page)).to_have_attribute("data-phase", "finished")
    page.locator("[form=first-match]").tap()
    page.locator("input[name=name]").fill("Kavitha")
    page.keyboard.press("Enter")
    page.wait_for_url("**/t/*/")
    expect(marker(page)).to_have_attribute("data-seat", "0")
