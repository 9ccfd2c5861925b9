import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.records import verify_file
from tests.browser.playing import note, play_out

ROOT = Path(__file__).parents[2]
STORE = """
from games.matches.steps import Ending
from tests.replays.stored import playout, store
played = playout(1, shuffle="automatic", short_trump_redeal=False, number_card_redeal=False)
match = store(played, people=[], {more})
print(match.key, *match.score)
"""


def stored(site, more=""):
    prelude = f"import sys; sys.path.insert(0, {str(ROOT)!r})"
    key, *score = site.shell(prelude + STORE.format(more=more)).splitlines()[-1].split()
    return f"/m/{key}/", score


@pytest.fixture(scope="module")
def finished(site):
    return stored(site)


def expect_position(page, at):
    expect(page.locator("#marker")).to_have_attribute("data-version", str(at))
    expect(page).to_have_url(re.compile(rf"\?at={at}\b"))


def test_a_replay_steps_by_button_key_and_slider_to_the_final_score(visitor, finished, accessible):
    path, score = finished
    page = visitor(path)
    accessible(page)
    page.evaluate("() => { window.sameLoad = true }")
    page.locator("[data-action=next]").click(click_count=3)
    expect_position(page, 3)
    expect(page.locator("#trick [data-card]")).to_have_count(2)
    page.keyboard.press("ArrowLeft")
    expect_position(page, 2)
    page.locator("input[name=at]").press("End")
    expect(page.locator(".tally b")).to_have_text(score)
    expect(page.locator("[data-action=next]")).to_be_disabled()
    assert page.evaluate("() => window.sameLoad")
    page.reload()
    expect(page.locator(".tally b")).to_have_text(score)


def test_a_replay_plays_by_itself_until_it_is_stopped(visitor, finished):
    page = visitor(finished[0] + "?at=1")
    page.locator("[data-action=autoplay]").click()
    expect(page.locator("#marker")).not_to_have_attribute("data-version", re.compile("^[123]$"))
    page.locator("[data-action=previous]").click()
    expect(page.locator("[data-action=autoplay]")).to_have_attribute("aria-pressed", "false")


def test_one_seats_view_holds_through_a_jump_to_a_trick(visitor, finished, accessible):
    page = visitor(finished[0] + "?at=1")
    expect(page.locator("[data-card]")).to_have_count(32)
    page.locator("select[name=seat]").select_option("2")
    expect(page.locator("[data-card]")).to_have_count(8)
    page.get_by_role("button", name="Deals and tricks").click()
    accessible(page)
    page.get_by_role("link", name="Trick 4").click()
    expect(page.locator("#hand [data-card]")).to_have_count(5)
    expect(page).to_have_url(re.compile("seat=2"))
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert verify_file(download.value.path())["ok"]


@pytest.mark.search
def test_a_review_is_made_on_request_and_leads_to_a_costly_moment(site, player, accessible):
    page = player("Coach’s pupil", stored(site, "stop=30, ending=Ending.AGREED")[0])
    page.get_by_role("button", name="Review", exact=True).click()
    progress = note(page, "#review[data-review=working] label:has(progress)")
    page.locator("[data-action=review]").click()
    # A first run compiles the expert.
    expect(page.locator("[data-review=finished]")).to_be_visible(timeout=300_000)
    assert progress()
    accessible(page)
    page.locator("#costliest a").first.click()
    expect(page.locator("#advice")).to_contain_text("Better:")
    expect(page.locator("#hand .badge, #advice .worths").first).to_be_visible()
    expect(page.locator("#marks :is(.inaccuracy, .mistake, .blunder)").first).to_be_attached()
    accessible(page)
    page.set_viewport_size({"width": 1366, "height": 768})
    accessible(page)


def test_the_slider_goes_back_when_its_position_cannot_be_fetched(
    visitor, finished, console_errors
):
    page = visitor(finished[0] + "?at=1")
    page.context.set_offline(True)
    page.locator("input[name=at]").press("End")
    expect(page.locator("#trouble")).to_contain_text("did not get through")
    expect(page.locator("input[name=at]")).to_have_value("1")
    console_errors.clear()


def test_a_deal_is_tried_again_and_compared(visitor, finished, accessible):
    page = visitor(finished[0] + "?at=20")
    page.locator("[data-action=try-again]").click()
    page.wait_for_url(re.compile("/try/20/"))
    play_out([page])
    expect(page.locator("#ask")).to_contain_text(re.compile("First time.*This time"))
    accessible(page)
