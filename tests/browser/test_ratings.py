"""Grades, ratings and past matches, as a player meets them."""

import json
import re

from playwright.sync_api import expect

from tests.browser import playing

# No first deal pays four tokens, so the match still lasts the two rounds that make it rated.
SHORT = {"preset": "simple", "target": 4}
HISTORY = """
from omi_site.bench import archive
archive.ORIGINALS = 2
archive.fill(120, [Player.objects.get(name="Anoma"), *archive.new_players(25)], logged=0)
"""


def numbers(locator):
    return [int(text) for text in locator.all_inner_texts()]


def test_a_match_is_graded_rated_and_replayed_to_the_same_score(player, accessible):
    pages = playing.table_with(player, ["Sanduni", "Prabath"], SHORT, **playing.STILL)
    playing.play_out(pages)

    changes = []
    for page in pages:
        report = page.locator(".report")
        expect(report.locator("[data-grade]")).to_have_text(re.compile("^[SABCDE]$"))
        expect(report.locator(".parts li")).to_have_count(5)
        changes.append(int(report.locator("[data-change]").get_attribute("data-change")))
        before, after = numbers(report.locator("[data-before], [data-after]"))
        assert (before, after) == (1500, 1500 + changes[-1])
        ours, theirs = numbers(page.locator(".standings .points b"))
        assert (changes[-1] > 0) == (ours > theirs)
    assert min(changes) < 0 < max(changes)
    host = pages[0]
    accessible(host)
    panel, link = (host.locator(each).bounding_box() for each in (".invite", ".invite input"))
    assert link["x"] - panel["x"] >= 12
    score = numbers(host.locator(".standings .points b"))
    grade = host.locator("[data-grade]").inner_text()
    key = playing.marker(host).get_attribute("data-match")

    with host.expect_navigation():
        host.locator(f"a[href='/m/{key}/']").click()
    expect(host.locator(".tally b")).to_have_text(["0", "0"])
    step = host.locator("[data-action=next]")
    for at in range(1, 6):
        step.click()
        expect(playing.marker(host)).to_have_attribute("data-version", str(at))
    step.evaluate("(next) => { while (next.ariaDisabled !== 'true') next.click() }")
    expect(host.locator(".tally b")).to_have_text([str(tokens) for tokens in score])

    host.goto("/leaderboard/")
    expect(host.locator(".me")).to_contain_text(str(1500 + changes[0]))
    host.locator("#own-place a").click()
    row = host.locator(f"[data-played='{key}']")
    expect(row.locator(".letter")).to_contain_text(grade)
    expect(row.locator("[data-change]")).to_have_attribute("data-change", str(changes[0]))


def test_filters_and_pages_change_in_place_and_each_has_an_address(player, site, accessible):
    page = player("Anoma", "about:blank")
    site.shell(HISTORY)
    page.goto("/leaderboard/")
    accessible(page)
    page.evaluate("window.unreloaded = true")
    page.get_by_role("link", name="Active this month").click()
    expect(page).to_have_url(re.compile("period=month"))
    page.get_by_role("link", name="Three players").click()
    expect(page.locator("#own-place li")).to_have_count(0)
    assert page.evaluate("window.unreloaded")
    page.go_back()
    page.locator("#own-place a").click()

    expect(page.locator(".graph polyline")).to_be_visible()
    accessible(page)
    page.evaluate("window.unreloaded = true")
    page.locator("#result").select_option("won")
    expect(page.locator(".matches .lost")).to_have_count(0)
    page.locator("#history-next").click()
    expect(page.locator("#history-previous")).to_be_visible()
    assert page.evaluate("window.unreloaded")
    shown = page.locator("#history").inner_text()
    page.reload()
    assert page.locator("#history").inner_text() == shown
    expect(page.locator("#result")).to_have_value("won")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_player_downloads_their_data_and_deletes_their_account(player, accessible):
    page = player("Yasodha", "/account/")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download my data").click()
    assert json.loads(download.value.path().read_text())["account"]["name"] == "Yasodha"
    page.get_by_role("link", name="Delete my account").click()
    page.get_by_label("Type your name").fill("Yasodha")
    accessible(page)
    page.get_by_role("button", name="Delete my account").click()
    expect(page.get_by_text("Your account is deleted.")).to_be_visible()
    expect(page.locator("input[name=name]")).to_be_visible()
