"""Names, settings and the frame of ordinary pages, as a browser meets them."""

import pytest
from playwright.sync_api import expect

NAME = "/account/name/?next=/account/"


def fits(page):
    return page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


def fonts_fetched(page):
    page.evaluate("() => document.fonts.ready.then(() => null)")
    fetched = page.evaluate("() => performance.getEntriesByType('resource').map((r) => r.name)")
    return {name.split("noto-sans-")[1].split("-")[0] for name in fetched if ".woff2" in name}


def test_a_taken_name_is_one_tap_from_a_free_one(player, newcomer, accessible):
    player("D'Silva <b>", "about:blank")
    second = newcomer("d'silva <B>", NAME)
    accessible(second)
    second.get_by_role("button", name="d'silva <B> 2").click()
    expect(second.locator("h1")).to_have_text("d'silva <B> 2")


def test_a_preference_saves_itself_or_says_that_it_could_not(player, accessible, console_errors):
    page = player("Fussy Fathima", "/account/")
    accessible(page)
    page.get_by_label("Four-colour deck").check()
    expect(page.locator(".saved")).to_have_text("Saved.")
    page.reload()
    expect(page.get_by_label("Four-colour deck")).to_be_checked()
    assert console_errors == []
    page.context.set_offline(True)
    page.get_by_label("Sound").uncheck()
    expect(page.locator("#trouble")).to_contain_text("did not get through")
    expect(page.locator(".saved")).to_be_empty()
    console_errors.clear()


def test_a_one_time_link_moves_a_name_and_logging_out_asks_first(player, visitor, accessible):
    laptop = player("Roaming Ruwan", "/account/")
    laptop.get_by_role("button", name="Make a one-time link").click()
    phone = visitor(laptop.locator(".share-link input").input_value())
    phone.get_by_role("button", name="Log in").click()
    phone.locator(".me", has_text="Roaming Ruwan").click()
    phone.get_by_role("button", name="Log out").click()
    accessible(phone)
    phone.wait_for_timeout(400)  # any sooner, it is taken for the second half of a double tap
    phone.mouse.click(2, 2)
    expect(phone.get_by_role("dialog")).to_be_hidden()
    phone.get_by_role("button", name="Log out").click()
    phone.get_by_role("dialog").get_by_role("button", name="Log out").click()
    expect(phone.locator(".me")).to_have_text("Log in")


def test_a_font_is_fetched_only_by_a_page_that_uses_it(player):
    page = player("Plain Piyal", "/account/")
    assert fonts_fetched(page) == set()
    page.locator("input[name=name]").fill("பியால்")
    with page.expect_navigation():
        page.locator("input[name=name]").press("Enter")
    with page.expect_navigation():
        page.get_by_role("button", name="தமிழ்").click()
    expect(page.locator("html")).to_have_attribute("lang", "ta")
    assert fonts_fetched(page) == {"tamil"}


@pytest.mark.parametrize("path", ["/rules/", "/account/login/", "/no-such-page/"])
def test_an_ordinary_page_is_accessible_and_fits_a_phone(visitor, accessible, path):
    page = visitor(path)
    accessible(page)
    assert fits(page)


def test_an_open_page_is_told_of_a_rename_and_a_notice_and_both_stay_closed(site, player, visitor):
    page = player("Rude Ranil")
    site.shell("from games.moderation.services import appoint; appoint('Malini M', 'kaeta 2 to 6')")
    moderator = visitor("/admin/accounts/player/?q=Rude+Ranil")
    moderator.locator("[name=username]").fill("Malini M")
    moderator.locator("[name=password]").fill("kaeta 2 to 6")
    moderator.keyboard.press("Enter")
    moderator.get_by_role("link", name="Rude Ranil").click()
    moderator.get_by_role("link", name="Replace the name").click()
    with moderator.expect_navigation():
        moderator.get_by_role("button", name="Replace the name").click()
    expect(page.locator("#own-notices")).to_contain_text("changed your name from “Rude Ranil”")

    def announce(notice):
        moderator.goto("/admin/accounts/sitesettings/")
        moderator.locator("[name=notice]").fill(notice)
        with moderator.expect_navigation():
            moderator.get_by_role("button", name="Save").click()

    announce("Back at six")
    try:
        expect(page.locator("#site-notice")).to_have_text("Back at six")
        page.locator("#site-notice button").click()
        with page.expect_response("**/seen/rename/"):
            page.locator("#own-notices button").click()
        page.reload()
        expect(page.locator(".banner:visible")).to_have_count(0)
        announce("Back at ten")
        expect(page.locator(".banner:visible")).to_have_text("Back at ten")
    finally:
        announce("")
