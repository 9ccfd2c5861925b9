"""A lone visitor, and then a second."""

from playwright.sync_api import expect

from tests.browser.playing import MY_CARD, control, play_until


def play_now(visitor, site, name):
    page = visitor(on=site, reduced_motion="reduce")
    page.get_by_role("button", name="Play now").click()
    page.wait_for_url("**/account/name/**")
    page.locator("input[name=name]").fill(name)
    page.keyboard.press("Enter")
    page.wait_for_url("**/t/*/")
    return page


def test_a_lone_visitor_is_dealt_cards_and_the_next_one_comes_to_that_table(
    serving, visitor, accessible
):
    with serving() as site:  # of its own, so that no other test's table is open
        first = play_now(visitor, site, "Lone Lakmal")
        control(first, "keep-waiting").click()
        expect(first.locator("[data-until]")).to_have_count(0)
        accessible(first)
        control(first, "start").click()
        play_until([first], MY_CARD)
        second = play_now(visitor, site, "Later Latha")
        assert second.url == first.url
        expect(second.locator("#door")).to_contain_text("at the next deal")
        play_until([second, first], "[data-phase][data-seat]")
        expect(second.locator("#door")).to_be_hidden()
        for page in (first, second):
            page.close()
