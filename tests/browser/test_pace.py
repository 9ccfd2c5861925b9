"""Hurrying a table along: its pace, and a nudge."""

import re

from playwright.sync_api import expect

from tests.browser.playing import control, gather, marker, open_table, start


def test_a_lone_player_changes_the_pace_and_it_is_remembered(player, accessible):
    page = player("Hasty Hiran")
    open_table(page)
    start(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Quick").click()
    expect(page.get_by_role("button", name="Quick")).to_have_attribute("aria-pressed", "true")
    accessible(page)
    page.goto("/")
    expect(page.get_by_role("link", name="Choose players and rules")).to_contain_text("Quick")


def test_a_waiting_player_is_offered_a_nudge_which_the_other_sees(player):
    pages = gather(player, ["Patient Piyal", "Dreamy Dinuki"])
    start(pages[0])
    for page in pages:
        expect(marker(page)).to_have_attribute("data-due", re.compile(r"\d"))
    waiting, awaited = sorted(pages, key=lambda p: "mine" in marker(p).get_attribute("data-turn"))
    control(waiting, "nudge").click()
    expect(awaited.locator(".bubble")).to_have_text("Your turn!")
    expect(control(waiting, "nudge")).to_be_hidden()
    expect(control(awaited, "nudge")).to_be_hidden()
