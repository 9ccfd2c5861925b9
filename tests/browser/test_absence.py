"""A match outlives a player who goes away, and ends early only if everybody agrees."""

from playwright.sync_api import expect

from tests.browser.playing import control, marker, play_until
from tests.browser.test_table_play import STILL, table_with


def deal_number(page):
    return marker(page).get_attribute("data-deal")


def play_into_the_next_deal(pages):
    this_deal = deal_number(pages[0])
    play_until(pages, lambda: deal_number(pages[0]) != this_deal)


def propose_to_end(page):
    page.get_by_role("button", name="Score and rules").click()
    page.get_by_role("button", name="End match early").click()
    page.get_by_role("button", name="Propose to end").click()


def test_a_bot_stands_in_and_hands_the_seat_back(player):
    host, friend = table_with(player, ["Gayan", "Hasini"], {}, **STILL)
    table = friend.url
    friend.goto("about:blank")
    host.get_by_role("button", name="Ask for a stand-in for Hasini").click()
    expect(host.locator("#seat-east [data-absence=stand-in]")).to_be_visible()
    play_until([host], lambda: host.locator("#hand [data-card]").count() == 8)
    play_until([host], lambda: host.locator("#hand [data-card]").count() != 8)
    play_until([host], lambda: host.locator("#hand [data-card]").count() != 7)

    friend.goto(table)
    expect(friend.get_by_text("A bot is playing for you.").first).to_be_visible()
    control(friend, "take_back").click()
    expect(host.locator("[data-absence]")).to_have_count(0)
    play_until([host], lambda: friend.locator("[data-turn~=mine]").count())
    play_until([friend], lambda: not friend.locator("[data-turn~=mine]").count())


def test_an_early_end_is_refused_and_in_the_next_deal_accepted(player):
    pages = host, friend = table_with(player, ["Isuru", "Janaki"], {}, **STILL)
    propose_to_end(host)
    control(friend, "refuse").click()
    expect(host.locator("#chat-log")).to_contain_text("The proposal was refused.")
    expect(host.locator("#end-early")).to_be_disabled()

    play_into_the_next_deal(pages)
    propose_to_end(host)
    control(friend, "agree").click()
    for page in pages:
        expect(marker(page)).to_have_attribute("data-phase", "finished")
        expect(page.locator("#between")).to_have_attribute("data-ending", "agreed")
    friend.locator("#chat-toggle").click()
    friend.get_by_role("button", name="Good game").click()
    expect(host.locator("[data-bubble='1'] .bubble")).to_have_text("Good game")
