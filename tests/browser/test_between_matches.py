import re

from playwright.sync_api import expect

from tests.browser.playing import control, gather, held_back, marker, note, open_table, start

# What a page gets over plain http on a home network.
INSECURE = """delete Navigator.prototype.clipboard; delete Navigator.prototype.share"""
SHARE_SHEET = """navigator.share = async (shared) => { window.shared = shared }"""


def chair(page, place):
    return page.locator(f"#between .chair.{place}")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_the_host_arranges_the_table_while_a_friend_comes_and_is_removed(newcomer, accessible):
    host = newcomer("Lounge Gayan")
    path = open_table(host)
    press(host, "Change")
    host.get_by_label("Traditional").check()

    friend = newcomer("Lounge Hasini", path)
    expect(chair(host, "east")).to_contain_text("Lounge Hasini")
    chair(friend, "north").click()
    expect(chair(host, "west")).to_contain_text("Lounge Hasini")
    host.get_by_text("House rules").click()
    expect(host.get_by_label("Cancel out")).to_be_checked()
    host.get_by_label(re.compile(r"^\s*Honour play")).check()
    accessible(host)
    press(host, "Save")
    expect(friend.locator("#terms-title")).to_have_text("Traditional · Honour play")

    chair(host, "west").click()
    press(host, "Make my partner")
    expect(chair(friend, "north")).to_contain_text("Lounge Gayan")
    for level in ("Expert", "Beginner"):
        chair(host, "east").click()
        press(host, level)
        expect(chair(friend, "west")).to_contain_text(level)
    accessible(friend)
    chair(host, "east").click()
    press(host, "Remove")
    expect(chair(host, "east")).to_contain_text("Free seat")

    chair(host, "north").click()
    press(host, "Remove")
    expect(host.locator("#removal")).to_contain_text("Lounge Hasini")
    expect(marker(friend)).to_have_attribute("data-seat", "2")
    press(host, "Remove")
    expect(friend.locator("#between")).to_contain_text("You were removed from this table.")


def test_a_preset_chosen_before_its_script_arrives_still_fills_in_its_rules(player):
    host = player("Lounge Gihan", "about:blank")
    with held_back(host, "**/setup*.js"):
        host.goto("/new/", wait_until="commit")
        host.get_by_label("Traditional").check()
        host.get_by_text("House rules").click()
    expect(host.get_by_label("Cancel out")).to_be_checked()


def test_an_invitation_is_copied_without_the_clipboard_api_shared_and_scanned(player):
    (host,) = gather(player, ["Indika"])
    host.add_init_script(INSECURE)
    host.reload()
    expect(host.get_by_role("button", name="Share", exact=True)).to_be_hidden()
    press(host, "Copy link")
    expect(host.locator("#copied")).to_have_text("Link copied")
    host.locator("#chat-toggle").click()
    host.locator("input[name=text]").click()
    host.keyboard.press("Control+v")
    expect(host.locator("input[name=text]")).to_have_value(host.url)

    host.add_init_script(SHARE_SHEET)
    host.reload()
    press(host, "Share")
    assert host.evaluate("() => window.shared.url") == host.url
    press(host, "QR code")
    expect(host.locator("#qr img")).not_to_have_js_property("naturalWidth", 0)


def test_a_listed_table_fills_from_the_lobby_and_starts_by_itself(player, accessible):
    guest = player("Lounge Janaki")
    host = player("Lounge Kasun")
    host.get_by_role("link", name="Choose players and rules").click()
    host.get_by_label("Two players").check()
    host.get_by_label("Turn clock").select_option("Off")
    host.get_by_label("Listed in the lobby").check()
    expect(host.get_by_label("Turn clock")).to_have_value("30")
    expect(host.get_by_label("Traditional")).to_be_hidden()
    accessible(host)
    press(host, "Open the table")

    listing = guest.get_by_role("listitem").filter(has_text="Lounge Kasun")
    expect(listing).to_contain_text("Two players")
    accessible(guest)
    expect(marker(host)).to_have_attribute("data-phase", "waiting")
    countdown = note(host, "[data-until]")
    listing.get_by_role("button", name="Take a seat").click()
    for page in (host, guest):
        expect(marker(page)).to_have_attribute("data-phase", "shuffle")
    assert set(countdown()) & set("012345")

    guest.goto("/")
    guest.get_by_role("link", name="Back to your match").click()
    expect(marker(guest)).to_have_attribute("data-seat", "1")


def test_a_latecomer_watches_and_is_seated_for_the_next_match(player, newcomer, accessible):
    (host,) = gather(player, ["Lahiru"])
    start(host)
    late = newcomer("Malini", host.url)
    control(late, "wait").click()
    expect(late.locator("#door")).to_contain_text("You are waiting for a seat.")
    board, door = (late.locator(each).bounding_box() for each in (".game > .table", "#door"))
    assert board["y"] + board["height"] <= door["y"]
    accessible(late)

    press(host, "Menu")
    press(host, "Leave the match")
    press(host, "Leave")
    expect(marker(late)).to_have_attribute("data-seat", "0")
