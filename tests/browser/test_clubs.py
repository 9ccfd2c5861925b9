"""A family's night, on phones, with nothing sent but the club's link."""

from playwright.sync_api import expect

from tests.browser.playing import STILL, marker, play_out

# Somebody says yes to half court, so that a match is four tricks at most, and cannot be tied.
BRIEF = {"target": 1, "shuffle": "automatic", "half_court": True, "stop_when_decided": True}
AT_A_NEW_TABLE = "[data-phase]:not([data-phase=finished], [data-phase=locked])"
RELATIVES = {
    "en": ("Cousin Dilani", "Aunty Rose"),
    "si": ("සුනිල් මාමා", "නංගි", "ලොකු අම්මා"),
    "ta": ("மீனா அக்கா", "தம்பி", "சித்தப்பா"),
}


def press(page, action):
    with page.expect_navigation():
        page.locator(f"[data-action={action}]").click()


def test_nine_hold_a_night_of_three_rounds_and_read_the_tally(site, player, newcomer, accessible):
    founder = player("Uncle Sarath", **STILL)
    founder.get_by_role("link", name="Start a club").click()
    founder.fill("input[name=name]", "The Pereras")
    with founder.expect_navigation():
        founder.press("input[name=name]", "Enter")
    site.shell(f"c = Club.objects.get(name='The Pereras'); c.options |= {BRIEF}; c.save()")
    link = founder.locator("[data-invite]").get_attribute("data-invite")
    phones = {founder: "Uncle Sarath"}
    for language, names in RELATIVES.items():
        phones |= {newcomer(name, link, locale=language, **STILL): name for name in names}
    expect(founder.locator("#club-here li")).to_have_count(9)

    caller, sat_out = founder, []
    for _round in range(3):
        press(caller, "seat")
        expect(caller.locator("[name=players]:checked")).to_have_count(9)
        press(caller, "confirm")
        for phone, name in phones.items():
            sitting_out = phone.locator(".rounds [role=status]", has_text=name)
            expect(phone.locator(AT_A_NEW_TABLE).or_(sitting_out)).to_be_attached()
        [caller] = [phone for phone in phones if not marker(phone).count()]
        sat_out.append(caller)
        play_out([phone for phone in phones if phone is not caller])
        expect(caller.locator("#club-tables [data-status=over]")).to_have_count(2)
    assert len(set(sat_out)) == 3

    for phone in phones:
        if phone is not caller:
            phone.locator(".result footer .primary").click()
        played = phone.locator("#club-tonight tbody td:nth-of-type(2) small")
        expect(played.filter(has_text="/3")).to_have_count(6)
        assert sorted(played.all_inner_texts()) == ["/2"] * 3 + ["/3"] * 6
    founder.get_by_role("link", name="Tally").click()
    expect(founder.locator("#matches li")).to_have_count(6)
    accessible(founder)
    with founder.expect_navigation():
        founder.locator(".club-head").get_by_role("link", name="Settings").click()
    expect(founder.locator("#rules")).to_have_attribute("data-players", "4")
