import pytest
from playwright.sync_api import expect

from tests.browser.playing import STILL, control, gather, marker, phase, play_out, start, table_with


@pytest.mark.parametrize("server", ["site", "scaled_site"])
def test_four_people_play_a_whole_match_and_start_a_rematch(server, player, request):
    names = ["Anura", "Buddhika", "சந்திரா", "දිලානි"]
    site = request.getfixturevalue(server)
    pages = table_with(player, names, {"target": 2}, on=site, **STILL)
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
    (page,) = gather(player, ["Erandi"], **STILL)
    start(page)

    play_out([page])

    scores = page.locator("#between .points b").all_inner_texts()
    assert max(map(int, scores)) >= 10
    expect(control(page, "rematch")).to_be_in_viewport()
    accessible(page)
