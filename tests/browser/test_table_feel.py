"""How the table answers a player: at once, never twice, and without hiding anything."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from games import engine
from games.engine import Action, Rules, Verb
from games.live.alerts import Refusal
from games.matches.lineup import Occupant
from games.matches.steps import Ending
from games.matches.terms import FRIENDS
from games.play.parts import interruptions, menu
from games.play.parts.result import FinalSide, MatchOutcome, MatchResult
from games.play.parts.vacancy import Vacancy
from games.tables.models import Motion
from tests.board.moments import moment
from tests.browser.playing import control


def in_sight(page, card):
    return page.locator(f".trick [data-card='{card}']:visible")


def cards_held(page):
    return page.locator("#hand button").evaluate_all("(cards) => cards.map((each) => each.value)")


def test_a_tapped_card_moves_at_once_and_returns_with_the_reason_if_refused(stage):
    table = stage("lead")
    page, held = table.page, cards_held(table.page)
    control(page, "play").nth(2).click()
    assert cards_held(page) == held[:2] + held[3:]
    assert in_sight(page, held[2]).count() == 1
    assert control(page, "play").count() == 0
    table.heard()
    assert table.commands[0][2] == engine.decision(table.state)

    table.push(Refusal("Too late.", 1))
    expect(page.locator("[role=alert] #refusal")).to_have_text("Too late.")
    expect(control(page, "play")).to_have_count(8)
    assert cards_held(page) == held

    control(page, "play").first.click()
    table.heard(2)
    table.accept()
    assert page.locator(f"[data-card='{held[0]}']").count() == 1


def test_a_double_tap_plays_one_card_when_it_wins_the_trick_and_leads_next(stage):
    table = stage("winning", clock=True)
    page = table.page
    control(page, "play").first.click()
    table.accept()
    page.locator("#hand button").first.click(force=True)
    expect(control(page, "play")).to_have_count(0)

    page.clock.run_for(500)
    expect(control(page, "play")).to_have_count(7)
    assert len(table.commands) == 1


def test_the_fourth_card_stays_in_sight_although_the_winner_leads_at_once(stage):
    table = stage("another plays last", clock=True)
    page = table.page
    table.advance()
    fourth = table.state.deal.tricks[-1].plays[-1].card
    table.advance()
    page.clock.run_for(1500)
    expect(in_sight(page, fourth)).to_have_count(1)
    expect(in_sight(page, table.state.deal.trick[0].card)).to_have_count(1)

    page.clock.run_for(1000)
    expect(in_sight(page, fourth)).to_have_count(0)


def test_the_score_waits_for_the_last_card_and_none_of_it_shows_in_the_next_deal(stage):
    table = stage("last card")
    table.advance()
    delay = "(paper) => parseFloat(getComputedStyle(paper).animationDelay)"
    assert table.page.locator("#ask").evaluate(delay) >= 1.5
    table.advance()
    expect(table.page.locator("[data-card]")).to_have_count(0)


def test_the_title_and_a_vibration_say_that_it_is_your_turn(stage):
    table = stage("another shuffles")
    page = table.page
    page.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => ++buzzes; }")
    page.keyboard.press("Shift+Tab")
    for name, title in [
        ("shuffle", "Your deal"),
        ("cut", "Your cut"),
        ("call", "Your call"),
        ("kapothi", "Your turn"),
    ]:
        table.show(moment(name))
        expect(page).to_have_title(re.compile(f"^● {title}"))
    assert page.evaluate("() => buzzes") == 4
    table.show(moment("another shuffles"))
    expect(page).to_have_title("Galle Fort · Omi")


def test_a_proposal_to_end_is_shown_said_and_put_in_the_title(stage):
    table = stage("another shuffles", clock=True)
    page, proposal = table.page, "Ruwan proposes to end the match early."
    closes = datetime.fromtimestamp(30, UTC)  # the stage's own clock stands at 0
    table.push(interruptions.VoteStrip(7, Motion.END, "Ruwan", "", 1, 4, True, closes))
    expect(page.locator("#vote [data-until]")).to_have_text("30")
    page.clock.run_for(2500)
    expect(page.locator("#vote [data-until]")).to_have_text("28")
    expect(page.locator("#vote")).to_be_in_viewport(ratio=1)
    expect(page.locator("#narration")).to_contain_text(proposal)
    expect(page).to_have_title(re.compile(proposal))
    control(page, "refuse").click()
    assert table.heard() == [("refuse", "7")]


@pytest.mark.parametrize("automatic", [False, True])
def test_a_forced_card_plays_itself_only_if_asked_and_takes_its_time(stage, automatic):
    table = stage("another shuffles", preferences={"auto_forced": automatic}, clock=True)
    table.show(moment("forced"))
    table.page.clock.run_for(850)
    assert table.heard(0) == []
    table.page.clock.run_for(2000)
    [forced] = engine.legal_actions(table.state, 0)
    assert table.heard(automatic) == [("play", forced.argument)] * automatic


def test_select_and_confirm(stage):
    table = stage("lead", preferences={"confirm": True})
    page, cards = table.page, control(table.page, "play")
    cards.nth(0).click()
    page.keyboard.press("Escape")
    expect(control(page, "confirm")).to_have_count(0)
    cards.nth(1).click()
    cards.nth(2).click()
    chosen = cards.nth(2).get_attribute("data-card")
    control(page, "confirm").click()
    assert table.heard() == [("play", chosen)]


def test_leaving_and_proposing_to_end_each_take_a_confirmation(stage):
    table = stage("lead")
    page = table.page
    table.push(menu.EndEarly(open=True), menu.Menu(True, False, True, ()))
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Leave the match").click()
    page.get_by_role("button", name="Keep playing").click()
    page.get_by_role("button", name="Score and rules").click()
    page.get_by_role("button", name="End match early").click()
    assert table.commands == []
    page.get_by_role("button", name="Propose to end").click()
    assert table.heard() == [("propose", "end")]


def test_no_key_fires_while_typing_and_focus_survives_an_update(stage):
    table = stage("winning", viewport={"width": 1366, "height": 768})
    page = table.page
    page.locator("input[name=text]").press_sequentially("1p?")
    expect(page.locator("dialog[open], [aria-pressed=true]")).to_have_count(0)

    play = engine.legal_actions(table.state, 0)[0]
    kept = next(card for card in table.state.deal.hands[0] if card != play.argument)
    page.locator(f"#card-{kept}").focus()
    table.show(engine.apply(table.state, Action(0, Verb.PLAY, play.argument)))
    expect(page.locator(f"#card-{kept}")).to_be_focused()
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Help")).to_contain_text("Follow the suit led")
    assert table.commands == []


def test_a_pile_shows_its_last_trick_in_one_tap(stage):
    table = stage("last card")
    table.page.locator(".pile:enabled").first.click()
    last = table.state.deal.tricks[-1].plays[0].card
    expect(table.page.locator(f"#last-tricks [data-card='{last}']")).to_be_visible()


def test_a_silent_line_shows_quietly_and_mends_within_three_seconds_of_returning(stage):
    table = stage("lead", clock=True)
    page = table.page
    table.answering = False
    page.clock.run_for(9000)
    expect(page.locator("#connection")).to_be_visible()

    table.answering = True
    page.clock.run_for(2900)
    expect(page.locator("#connection")).to_be_hidden()


def test_a_page_from_before_an_upgrade_reloads(stage):
    table = stage("lead")
    with table.page.expect_navigation():
        table.sockets[0].close(code=4001)
    table.until(lambda: len(table.sockets) == 2)


def test_a_result_lies_still_and_calls_for_a_player_whose_seat_is_at_stake(stage):
    table = stage("another shuffles")
    winners = FinalSide("us", (Occupant("Nimal"), Occupant("Kamala")), 10, True, True)
    result = MatchResult(
        outcome=MatchOutcome("stage", Rules(), Ending.PLAYED, (winners,), None, None),
        code="stage",
        origin="",
        next_rules=Rules(),
        terms=FRIENDS,
        chairs=(),
        answer_by=datetime.fromtimestamp(120, UTC),
        is_host=False,
        vacancy=Vacancy.SEATED,
    )
    table.push(result)
    expect(table.page).to_have_title(re.compile("not ready will reopen"))
    flying = "(tokens) => tokens.map((each) => each.getAnimations().length)"
    assert table.page.locator("#between .counters .won").evaluate_all(flying) == [0] * 10
