from playwright.sync_api import expect


def test_a_pair_follows_its_game_live_and_confirms_the_other_pairs_score(
    player, visitor, accessible
):
    organiser = player("Hall organiser")
    organiser.goto("/events/new/")
    organiser.get_by_label("Name of the tournament").fill("Hall Cup")
    organiser.get_by_role("radio", name="Real cards").check()
    organiser.get_by_role("button", name="Make the tournament").click()
    organiser.get_by_role("link", name="Add pairs").click()
    organiser.get_by_label("Type or paste the pairs").fill("Amma, Thaththa\nAkka, Malli")
    organiser.get_by_role("button", name="Add", exact=True).click()
    organiser.get_by_role("link", name="The pairs’ QR codes").click()
    links = [organiser.get_by_role("link", name=name) for name in ("Amma", "Akka")]
    parents, children = (visitor(link.get_attribute("href")) for link in links)
    organiser.get_by_role("link", name="Hall Cup").click()
    organiser.get_by_role("button", name="Start round 1").click()

    expect(parents.locator("#own")).to_contain_text("You play Akka & Malli")
    parents.get_by_role("spinbutton", name="Amma").fill("6")
    parents.get_by_role("spinbutton", name="Akka").fill("10")
    parents.get_by_role("button", name="Send the score").click()
    expect(children.get_by_role("spinbutton", name="Akka")).to_have_value("10")
    accessible(children)
    children.get_by_role("button", name="Confirm the score").click()
    expect(organiser.locator(".champion")).to_have_text("Akka & Malli")
    organiser.emulate_media(media="print")
    expect(organiser.locator(".btn:visible")).to_have_count(0)
