"""Talking at a table, and a moderator stepping in."""

import re

from playwright.sync_api import expect

from tests.browser.playing import (
    MY_CARD,
    PLAIN,
    gather,
    marker,
    play_a_card,
    play_until,
    start,
    table_with,
)

DESKTOP = {"width": 1366, "height": 768}
PASSWORD = "jasmine veranda"


def field(page):
    return page.locator("input[name=text]")


def say(page, text):
    field(page).fill(text)
    field(page).press("Enter")


def words(page):
    return page.locator("#chat-log .words")


def test_chat_pops_up_survives_a_reload_and_can_be_muted_and_reported(player, accessible):
    sender, reader = gather(player, ["Chathura", "Dilani"], PLAIN)
    sender.set_viewport_size(DESKTOP)
    say(sender, "<b>Ayubowan</b>")
    expect(reader.locator("[data-bubble='0'] .bubble")).to_have_text("<b>Ayubowan</b>")
    expect(field(sender)).to_have_value("")

    field(sender).fill("Half a thou")
    start(sender)
    expect(marker(reader)).not_to_have_attribute("data-phase", "waiting")
    expect(field(sender)).to_have_value("Half a thou")
    sender.get_by_role("button", name="Good luck").click()
    expect(reader.locator(".seat.west .bubble")).to_have_text("Good luck")
    expect(reader.locator("#chat-toggle .unread")).to_have_text("2")

    say(sender, "Donkey")
    say(sender, "Donkey")
    expect(sender.locator("#refusal")).to_have_text("You have just said that.")
    expect(field(sender)).to_have_value("Donkey")

    reader.reload()
    reader.locator("#chat-toggle").click()
    expect(words(reader)).to_have_text(["<b>Ayubowan</b>", "Good luck", "Donkey"])
    assert reader.locator(".bubble").count() == 0
    accessible(reader)

    menu = reader.locator("#person")
    reader.locator("#chat-log").get_by_role("button", name="Chathura").last.click()
    menu.get_by_role("button", name="Mute", exact=True).click()
    expect(words(reader)).to_have_count(0)
    menu.get_by_role("button", name="Report").click()
    menu.get_by_label("Abuse or spam").check()
    accessible(reader)
    menu.get_by_role("button", name="Send the report").click()
    expect(menu).to_contain_text("A moderator will look at your report.")
    menu.get_by_role("button", name="Unmute").click()
    expect(words(reader)).to_have_count(3)
    assert reader.locator(".bubble").count() == 0


def test_a_moderator_mutes_a_player_mid_match_and_lifts_it(scaled_site, player, visitor):
    scaled_site.shell(
        f"from games.moderation.services import appoint; appoint('Malini', '{PASSWORD}')"
    )
    host, rude = table_with(player, ["Eranga", "Fathima"], {}, on=scaled_site, viewport=DESKTOP)
    play_until([rude, host], MY_CARD)
    say(rude, "You play like a donkey")
    expect(words(host)).to_have_count(1)
    host.locator(".seat [data-person]").click()
    host.get_by_role("button", name="Report").click()
    host.get_by_label("Abuse or spam").check()
    host.get_by_role("button", name="Send the report").click()
    expect(host.locator("#person")).to_contain_text("Thank you")
    host.keyboard.press("Escape")
    expect(words(host)).to_have_count(1)

    admin = visitor("/admin/", on=scaled_site, viewport=DESKTOP)
    admin.get_by_label("Name").fill("Malini")
    admin.get_by_label("Password").fill(PASSWORD)
    admin.get_by_role("button", name="Log in").click()
    admin.get_by_role("link", name="Open the report queue").click()
    admin.get_by_role("link", name="Fathima").click()
    expect(admin.locator(".transcript .accused")).to_contain_text("You play like a donkey")
    admin.get_by_label("Mute them").check()
    admin.get_by_label("Reason", exact=True).fill("No insults, please")
    admin.get_by_role("button", name="Settle the report").click()

    told = re.compile(r"muted you until \d+ \w+ \d{4}, \d\d:\d\d.*No insults, please")
    expect(rude.locator("#chat-standing")).to_have_text(told)
    expect(field(rude)).to_be_hidden()
    expect(words(host)).to_have_count(0)
    play_a_card([rude, host])

    admin.get_by_role("link", name="Mutes and bans").click()
    admin.get_by_role("link", name="Mute of Fathima").click()
    admin.get_by_role("link", name="Lift").click()
    admin.get_by_role("button", name="Lift").click()
    say(rude, "Sorry, machan")
    expect(words(host)).to_have_text(["Sorry, machan"])
