"""Playing at the table, by touch and by keyboard, against the real server."""

import re

from playwright.sync_api import expect

from tests.browser.playing import (
    DEALT,
    PLAIN,
    STILL,
    control,
    marker,
    phase,
    play_out,
    play_until,
    playing,
    table_with,
    unguarded,
    until,
)


def whose_turn(pages, in_phase):
    for page in pages:
        expect(marker(page)).to_have_attribute("data-phase", in_phase)
    [page] = [page for page in pages if page.locator("[data-turn~=mine]").count()]
    return unguarded(page)


def drag(page, *points):
    """A finger through `points`, each a fraction of the way across and down the deck."""
    box, finger = page.locator("#deck").bounding_box(), page.context.new_cdp_session(page)
    for step, (x, y) in enumerate(points):
        at = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
        kind = "touchMove" if step else "touchStart"
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [at]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def play_a_deal(pages, act):
    """`act(page)` makes one move. A thrown-in deal cannot happen: these tests switch it off."""

    def move():
        for page in pages:
            facts = marker(page).evaluate("(marker) => ({ ...marker.dataset })")
            if facts["deal"] == "0" and "mine" in facts["turn"]:
                act(unguarded(page), facts["phase"])
                expect(marker(page)).not_to_have_attribute("data-prompt", facts["prompt"])
                return True
        return scored.count()

    scored = pages[0].locator("#sheet tbody tr")
    while not scored.count():
        until(pages[0], move)
    expect(scored).to_have_count(1)


def test_a_deal_is_washed_cut_and_played_by_touch(player):
    names = ["Touch Amal", "Touch Bimal"]
    pages = table_with(player, names, {"players": 2}, has_touch=True, is_mobile=True)
    dealer = whose_turn(pages, "shuffle")
    watcher = next(page for page in pages if page is not dealer)
    expect(dealer.locator("[data-action=deal]")).to_be_disabled()

    drag(dealer, (0.1, 0.2), (0.9, 0.3), (0.1, 0.7), (0.9, 0.8))
    expect(watcher.locator("#mixer")).to_have_attribute("data-gesture", "wash")
    expect(watcher.locator("#mixer progress")).not_to_have_attribute("value", "0")
    dealer.locator("#deck").tap()
    expect(watcher.locator("#mixer")).to_have_attribute("data-gesture", "chop")
    control(dealer, "deal").tap()

    drag(whose_turn(pages, "cut"), (0.2, 0.5), (0.4, 0.5), (0.7, 0.5))
    whose_turn(pages, "play")
    play_a_deal(pages, lambda page, now: control(page, now).first.tap())


def test_a_deal_is_played_by_keyboard_alone_and_narrated(player):
    [page] = table_with(player, ["Keys Nimal"], PLAIN, viewport={"width": 1366, "height": 768})
    page.evaluate("""() => new MutationObserver((changes) => changes.forEach(({ addedNodes }) =>
      addedNodes.forEach((line) => (window.heard ??= []).push(line.textContent))
    )).observe(narration, { childList: true })""")

    def by_keys(page, now):
        if now == "shuffle":
            page.keyboard.press("r")
            expect(control(page, "deal")).to_be_visible()
            keys = ["c"]
        elif now == "cut":
            keys = ["ArrowRight", "c"]
        elif now == "trump":
            keys = ["2", "Enter"]
        else:
            card = control(page, "play").first
            keys = [str(card.evaluate("(it) => [...hand.children].indexOf(it) + 1")), "p"]
        for key in keys:
            page.keyboard.press(key)

    play_a_deal([page], by_keys)
    heard = page.evaluate("() => heard")
    assert sum(line.startswith("Keys Nimal plays the") for line in heard) == 8
    assert sum("takes the trick" in line for line in heard) == 8
    assert any("Us" in line and "trick" in line for line in heard)


def test_two_players_finish_a_match(player):
    [page] = table_with(player, ["Pair Nimal"], {"players": 2} | DEALT, **STILL)
    expect(page.locator("#stock")).to_contain_text("16")
    expect(page.locator("#stock [data-card]")).to_be_visible()
    expect(page.locator("#hand [data-card]")).to_have_count(8)
    play_out([page])


def test_three_players_finish_a_match(player):
    [page] = table_with(player, ["Trio Nimal"], {"players": 3} | DEALT, **STILL)
    expect(page.locator("#hand [data-card]")).to_have_count(10)
    expect(page.locator(".scores .tally")).to_have_count(3)
    play_out([page])


def test_a_player_swaps_two_cards_and_plays_alone(player):
    options = PLAIN | DEALT | {"partner_close": True}
    names = ["Lone Amal", "Lone Bimal", "Lone Chamal", "Lone Dumal"]
    pages = table_with(player, names, options, **STILL)
    lone, _, partner, _ = pages
    with playing(pages[1:], "[data-phase=exchange]"):
        play_until([lone], "[data-action=close]")
        lone.locator("[data-action=close][value=yes]").click()
        expect(marker(partner)).to_have_attribute("data-phase", "exchange")

    for giver, holds in ((partner, 8), (lone, 10)):
        expect(control(giver, "give")).to_have_count(holds)
        for place in (0, 1):
            expect(control(giver, "confirm")).to_have_count(0)
            control(giver, "give").nth(place).click()
        control(giver, "confirm").click()
    control(lone, "trump").first.click()
    expect(lone.locator("#seat-north")).to_contain_text("Sits out")

    play_until(pages, "#sheet tbody tr")
    expect(lone.locator("#sheet tbody tr")).to_contain_text("lone")
    expect(lone.locator("#sheet tbody tr")).to_contain_text(re.compile(r"\+[35]"))


def test_a_revoke_is_confirmed_and_the_challenge_is_upheld(player):
    options = PLAIN | DEALT | {"honour": True, "target": 20}
    cheat, victim = table_with(player, ["Honour Amal", "Honour Bimal"], options, **STILL)
    play_until([cheat, victim], "body:has([data-turn~=mine]) #hand .revoke")
    trick = 9 - cheat.locator("#hand [data-card]").count()
    cheat.locator("#hand .revoke").first.click()
    expect(control(cheat, "confirm")).to_contain_text("without following suit")
    control(cheat, "confirm").click()

    victim.get_by_role("button", name="Challenge").click()
    accused = victim.get_by_role("group", name="Honour Amal")
    accused.get_by_role("button", name=f"Trick {trick}").click()
    for page in (cheat, victim):
        expect(page.locator("#sheet")).to_contain_text("The challenge was upheld.")


def test_a_first_visit_to_a_table_is_light(player, visitor):
    [page] = table_with(player, ["Light Nimal"], PLAIN | DEALT)
    expect(page.locator("[data-turn~=mine]")).to_be_attached()
    if phase(page) == "trump":
        control(page, "trump").first.click()
    expect(page.locator("#hand [data-card]")).to_have_count(8)
    fresh = visitor(page.url, storage_state=page.context.storage_state())
    fresh.wait_for_load_state("networkidle")
    sizes = fresh.evaluate("""() => performance.getEntries().filter((each) => each.transferSize)
      .map((each) => [each.name, each.transferSize, each.encodedBodySize])""")
    everything = sum(whole for _, whole, _ in sizes)
    script = sum(body for name, _, body in sizes if name.endswith(".js"))
    print(f"{len(sizes)} requests, {everything} bytes, {script} of them script")
    assert 20_000 < script <= 40_000
    assert everything <= 350_000


def test_a_tap_straight_after_a_flick_of_the_deck_counts(stage):
    table = stage("shuffle", has_touch=True, is_mobile=True)
    box = control(table.page, "riffle").bounding_box()
    drag(table.page, (0.1, 0.5), (0.4, 0.5), (0.9, 0.5))
    table.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    table.until(lambda: ("riffle", "") in table.heard())
