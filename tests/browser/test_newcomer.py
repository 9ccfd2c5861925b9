"""A first match: its tips, and its cards on a slow line."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from games.board.cards import faces_url
from tests.board.moments import moment

SMALLEST = {"width": 360, "height": 640}
TIPPED = ("call", "lead", "scored")


def overlap(page, one, other):
    a, b = (page.locator(each).bounding_box() for each in (one, other))
    return all(
        a[start] < b[start] + b[size] and b[start] < a[start] + a[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_each_tip_is_shown_once_however_many_matches_are_begun(stage):
    table = stage("shuffle", pace=0)
    table.scenery = {"newcomer": True}
    tip = table.page.locator("[data-tip]")
    for name in TIPPED:
        table.show(moment(name))
        table.show(moment(name))
        expect(tip).to_be_visible()
    table.show(moment("shuffle"))

    table.load()
    for name in TIPPED:
        table.show(moment(name))
        expect(tip).to_have_count(1)
        expect(tip).to_be_hidden()
        expect(table.page.locator("#narration")).not_to_contain_text("Tip:")


@pytest.mark.parametrize("language", ["en", "ta"])
def test_no_tip_covers_the_trick_counts(stage, language):
    table = stage("shuffle", pace=0, language=language, viewport=SMALLEST)
    table.scenery = {"newcomer": True}
    for name, paper in (("lead", "#tip"), ("scored", "#ask")):
        table.show(moment(name))
        for count in ("#pile-us b", "#pile-them b"):
            assert not overlap(table.page, paper, count), (name, count)


def test_carried_tokens_stay_in_sight_when_the_seats_move_up(stage):
    table = stage("lead", viewport=SMALLEST, reduced_motion="reduce")
    for name in ("shuffle", "cut", "call"):
        table.show(replace(moment(name), carried=1))
        for other in ("#seat-west", "#seat-north .name"):
            assert not overlap(table.page, "#carry b", other), (name, other)


@pytest.mark.parametrize("four_colour", [False, True])
def test_every_face_of_the_chosen_deck_is_fetched_before_it_is_played(stage, four_colour):
    table = stage("shuffle", preferences={"four_colour": four_colour})

    def fetched():
        names = table.page.evaluate("() => performance.getEntries().map((each) => each.name)")
        return {name.removeprefix("http://localhost") for name in names if "/cards/" in name}

    table.until(fetched)
    assert fetched() == {faces_url(four_colour)}
