import pytest
from playwright.sync_api import expect

from tests.browser.playing import control, gather, marker, phase, play_out, start
from tests.browser.test_table_play import table_with


@pytest.mark.parametrize("server", ["site", "scaled_site"])
def test_four_people_play_a_whole_match_and_start_a_rematch(server, player, request):
    names = ["Anura", "Buddhika", "சந்திரா", "දිලානි"]
    site = request.getfixturevalue(server)
    pages = table_with(player, names, {"target": 3}, on=site, reduced_motion="reduce")
    assert [marker(page).get_attribute("data-seat") for page in pages] == list("0123")

    play_out(pages)

    (key,) = {marker(page).get_attribute("data-match") for page in pages}
    record = pages[0].request.get(f"/m/{key}/record.json").json()
    assert record["players"] == names
    headlines = [page.locator("#between h2").inner_text() for page in pages]
    assert sum(headline.startswith("You and") for headline in headlines) == 2

    pages[1].reload()
    for page in pages:
        assert phase(page) == "finished"
        control(page, "rematch").click()
    for page in pages:
        expect(marker(page)).to_have_attribute("data-phase", "shuffle")


def test_one_person_finishes_a_match_with_three_bots(player, accessible):
    (page,) = gather(player, ["Erandi"])
    start(page)

    play_out([page])

    scores = page.locator("#between .points b").all_inner_texts()
    assert max(map(int, scores)) >= 10
    expect(control(page, "rematch")).to_be_in_viewport()
    accessible(page)
