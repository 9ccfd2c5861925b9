"""With the network cut, whatever fails says so, and nothing typed is lost."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.playing import control, open_table

UNSENT = "That did not get through. Check your connection and try again."


@pytest.fixture(autouse=True)
def _failures_are_logged(console_errors):
    yield
    console_errors[:] = [each for each in console_errors if not re.search("net::ERR|^htmx:", each)]


def test_a_card_played_on_a_dead_line_comes_back_and_is_not_sent_later(stage):
    table = stage("lead", clock=True)
    page = table.page
    page.route("**/icon.svg?*", lambda route: route.abort())
    table.answering = False
    table.sockets[0].close(code=1012)
    page.clock.run_for(1500)
    table.until(lambda: len(table.sockets) == 2)
    table.sockets[1].close(code=1012)
    page.clock.run_for(20_000)
    assert len(table.sockets) == 2, "Firefox waits longer after each socket that fails."

    control(page, "play").first.click()
    page.clock.run_for(1500)
    expect(page.locator("#trouble")).to_have_text(UNSENT)
    expect(control(page, "play")).to_have_count(8)

    page.unroute("**/icon.svg?*")
    table.answering = True
    page.clock.run_for(800)
    expect(page.locator("#connection")).to_be_hidden()
    assert table.commands == []


def test_forms_and_dialogs_keep_what_was_typed(visitor):
    page = visitor()
    trouble, name = page.locator("#trouble"), page.locator("input[name=name]")
    page.context.set_offline(True)
    name.fill("Cut-off Chamari")
    name.press("Enter")
    expect(trouble).to_have_text(UNSENT)
    page.context.set_offline(False)
    with page.expect_navigation():
        name.press("Enter")
    open_table(page)

    change = page.get_by_role("button", name="Change")
    page.route("**/setup/", lambda route: route.abort(), times=1)
    change.click()
    expect(trouble).to_have_text(UNSENT)
    expect(trouble).to_be_visible()
    expect(page.locator("#setup")).to_be_hidden()

    change.click()
    page.get_by_label("Traditional").check()
    page.route("**/setup/", lambda route: route.abort(), times=1)
    page.locator("#setup").get_by_role("button", name="Save").click()
    expect(page.locator("#setup #trouble")).to_have_text(UNSENT)
    expect(page.get_by_label("Traditional")).to_be_checked()
