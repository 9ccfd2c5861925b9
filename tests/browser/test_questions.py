"""A question is seen, gets the focus, and takes no press that was meant for the last one."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from games.play.parts import interruptions
from games.tables.models import Motion
from tests.board.moments import moment
from tests.browser.playing import control


@pytest.mark.parametrize("press", ["click", "press"])
def test_a_second_press_on_a_suit_does_not_answer_play_alone(stage, press):
    table = stage("call", clock=True)
    page = table.page
    suit = control(page, "trump").first
    suit.click() if press == "click" else suit.press("Enter")
    page.clock.run_for(500)
    table.show(moment("close"))
    page.clock.run_for(300)
    yes = page.locator("[data-action=close][value=yes]")
    expect(yes).to_be_disabled()
    yes.click(force=True) if press == "click" else page.keyboard.press("Enter")
    page.clock.run_for(200)
    control(page, "close").last.click()
    assert [each[1] for each in table.heard(2)] == ["S", "no"]


def test_the_kapothi_question_takes_the_focus_once_it_shows(stage):
    table = stage("lead", pace=0.2)
    table.page.keyboard.press("ArrowRight")
    table.show(moment("kapothi"))
    expect(table.page.locator("#answer-yes")).to_be_focused()


def test_nothing_covers_a_vote_and_a_lapsed_challenge_closes(stage):
    table = stage("honour")
    page = table.page
    page.locator("#challenge").click()
    table.show(moment("shuffle"))
    expect(page.locator("#challenging")).to_be_hidden()

    page.locator("#chat-toggle").click()
    page.locator("input[name=text]").fill("Half a thought")
    closes = datetime.fromtimestamp(30, UTC)
    table.push(interruptions.VoteStrip(7, Motion.END, "Ruwan", "", 1, 4, True, closes))
    expect(page.locator("input[name=text]")).to_be_focused()
    control(page, "agree").click()
    assert table.heard() == [("agree", "7")]


def test_a_tap_on_a_disabled_control_says_why(stage):
    page = stage("shuffle").page
    page.locator("[data-action=deal]").click(force=True)
    expect(page.locator("#trouble")).to_have_text("Mix the cards first: wash, chop or riffle.")
