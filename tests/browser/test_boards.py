import pytest
from playwright.sync_api import expect

from tests.browser.playing import STILL, control, marker, play_out, play_until


@pytest.mark.search
def test_a_visitor_plays_todays_boards_and_compares_one_with_par(player, accessible):
    page = player("Daily Dilani", **STILL)
    with page.expect_navigation():
        control(page, "boards").click()
    # A first run compiles the expert, and no other bot stands in on a board.
    play_until([page], "[data-phase=scored]", patience=300)
    for _ in range(2):
        expect(page.locator("#ask .traveller")).to_contain_text("Nobody else has played")
        page.reload()
    play_out([page])
    total = int(marker(page).get_attribute("data-total"))
    summary = page.locator(".set-summary")
    # Par is played in the background, which gives way to this table's bots.
    expect(summary.locator("dd").first).to_contain_text(f"{abs(total)} Par", timeout=300_000)
    accessible(page)
    summary.get_by_role("link").nth(2).click()
    expect(page.locator(".compared th[scope=col] bdi")).to_have_text(["You", "Par"])
    accessible(page)
