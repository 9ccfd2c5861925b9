"""A family's night, on phones, with nothing sent but the club's link."""

from playwright.sync_api import expect

from tests.browser.playing import marker, play_unwatched

BRIEF = {"target": 1, "shuffle": "automatic", "stop_when_decided": True}
RELATIVES = {
    "en": ("Uncle Sarath", "Cousin Dilani", "Aunty Rose"),
    "si": ("සුනිල් මාමා", "නංගි", "ලොකු අම්මා"),
    "ta": ("மீனா அக்கா", "தம்பி", "சித்தப்பா"),
}


def press(page, action):
    with page.expect_navigation():
        page.locator(f"[data-action={action}]").click()


def test_nine_hold_a_night_of_three_rounds_and_read_the_tally(site, player, accessible):
    founder = player("Uncle Sarath", "/", reduced_motion="reduce")
    founder.get_by_role("link", name="Start a club").click()
    founder.fill("input[name=name]", "The Pereras")
    with founder.expect_navigation():
        founder.press("input[name=name]", "Enter")
    site.shell(f"c = Club.objects.get(name='The Pereras'); c.options |= {BRIEF}; c.save()")
    link = founder.locator("[data-invite]").get_attribute("data-invite")
    guests = [(name, language) for language, names in RELATIVES.items() for name in names][1:]
    phones = [
        founder,
        *(
            player(name, link, locale=language, reduced_motion="reduce")
            for name, language in guests
        ),
    ]
    expect(founder.locator("#club-here li")).to_have_count(9)

    caller, sat_out = founder, []
    for _round in range(3):
        press(caller, "seat")
        expect(caller.locator("[name=players]:checked")).to_have_count(9)
        press(caller, "confirm")
        for phone in phones:
            expect(
                phone.locator("[data-phase]:not([data-phase=finished]), .rounds p:not(:empty)")
            ).to_be_attached()
        [caller] = [phone for phone in phones if not marker(phone).count()]
        sat_out.append(caller)
        play_unwatched([phone for phone in phones if phone is not caller])
        expect(caller.locator("#club-tables [data-status=over]")).to_have_count(2)
    assert len(set(sat_out)) == 3

    for phone in phones:
        if phone is not caller:
            phone.locator(".result footer .primary").click()
        played = phone.locator("#club-tonight tbody td:nth-of-type(2) small")
        expect(played).to_have_count(9)
        assert sorted(played.all_inner_texts()) == ["/2"] * 3 + ["/3"] * 6
    founder.get_by_role("link", name="Tally").click()
    expect(founder.locator("#matches li")).to_have_count(6)
    accessible(founder)
    with founder.expect_navigation():
        founder.locator(".club-head").get_by_role("link", name="Settings").click()
    expect(founder.locator("#rules")).to_have_attribute("data-players", "4")
