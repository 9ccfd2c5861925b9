"""A match outlives a player who goes away, and ends early only if everybody agrees."""

from playwright.sync_api import expect

from tests.browser.playing import (
    MY_CARD,
    PLAIN,
    STILL,
    control,
    marker,
    play_a_card,
    play_until,
    table_with,
)


def propose_to_end(page):
    page.get_by_role("button", name="Score and rules").click()
    page.get_by_role("button", name="End match early").click()
    page.get_by_role("button", name="Propose to end").click()


def test_a_bot_stands_in_and_hands_the_seat_back(player):
    host, friend = table_with(player, ["Gayan", "Hasini"], PLAIN, **STILL)
    table = friend.url
    friend.goto("about:blank")
    host.get_by_role("button", name="Ask for a stand-in for Hasini").click()
    expect(host.locator("#seat-east [data-absence=stand-in]")).to_be_visible()
    for _ in range(2):
        play_a_card([host])
    play_until([host], MY_CARD)
    expect(host.locator("#hand [data-card]")).to_have_count(6)

    friend.goto(table)
    expect(friend.get_by_text("A bot is playing for you.").first).to_be_visible()
    control(friend, "take_back").click()
    expect(host.locator("[data-absence]")).to_have_count(0)
    play_a_card([friend, host])


def test_an_early_end_is_refused_and_in_the_next_deal_accepted(player):
    pages = host, friend = table_with(player, ["Isuru", "Janaki"], PLAIN, **STILL)
    propose_to_end(host)
    control(friend, "refuse").click()
    expect(host.locator("#chat-log")).to_contain_text("The proposal was refused.")
    expect(host.locator("#end-early")).to_be_disabled()

    play_until(pages, "[data-deal='1']")
    propose_to_end(host)
    control(friend, "agree").click()
    for page in pages:
        expect(marker(page)).to_have_attribute("data-phase", "finished")
        expect(page.locator("#between")).to_have_attribute("data-ending", "agreed")
    friend.locator("#chat-toggle").click()
    friend.get_by_role("button", name="Good game").click()
    expect(host.locator("[data-bubble='1'] .bubble")).to_have_text("Good game")
