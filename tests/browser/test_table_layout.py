"""Every phase of every game fits every screen, and can be used by everybody."""

import pytest

from tests.board.moments import MOMENTS, moment

SCREENS = [(360, 640), (390, 844), (844, 390), (1366, 768)]

_FAULTS = """() => {
  const faults = [];
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("scrolls");
  const essentials = "#hand button, #trick .card, #status, #trump, .tally, #ask, .foot button";
  for (const each of document.querySelectorAll(essentials)) {
    if (each.hidden) continue;
    const { left, top, right, bottom, width } = each.getBoundingClientRect();
    const name = each.id || each.className;
    const inside = width && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    if (!inside) faults.push(`${name} is out of sight`);
    const clipped = each.scrollHeight > each.clientHeight + 3;
    if (clipped && each.matches("#ask, #status")) faults.push(`${name} is clipped`);
  }
  for (const each of document.querySelectorAll("[data-action]:enabled:not(dialog *)")) {
    const { x, y, width, height } = each.getBoundingClientRect();
    const uppermost = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!each.contains(uppermost)) faults.push(`${each.id} is covered`);
  }
  return faults;
}"""


@pytest.mark.parametrize(("width", "height"), SCREENS)
def test_the_table_never_scrolls_and_nothing_blocks_a_control(stage, width, height):
    screen = {"width": width, "height": height}
    table = stage("shuffle", pace=0, viewport=screen, reduced_motion="reduce")
    table.scenery = {"newcomer": True, "waits": True}
    faults = {}
    for name in MOMENTS:
        table.show(moment(name))
        faults[name] = table.page.evaluate(_FAULTS)
    assert {name: found for name, found in faults.items() if found} == {}


def test_each_of_eight_cards_is_a_forty_pixel_target_on_the_smallest_phone(stage):
    page = stage("lead", viewport={"width": 360, "height": 640}).page
    widths = [card.bounding_box()["width"] for card in page.locator("#hand button").all()]
    assert len(widths) == 8
    assert min(widths) >= 40


def test_sides_differ_in_shape_as_well_as_in_colour(stage):
    page = stage("three play").page
    shape = "(avatars) => avatars.map((each) => getComputedStyle(each).borderRadius)"
    assert len(set(page.locator(".sitter .avatar").evaluate_all(shape))) == 3


def test_axe_finds_nothing_in_any_phase_or_dialog(stage, accessible):
    table = stage("shuffle", pace=0, reduced_motion="reduce")
    names = ("shuffle", "cut", "call", "under the cross", "follow", "kapothi", "close", "exchange")
    for name in (*names, "redeal", "upheld", "three play", "two play", "challenge"):
        table.show(moment(name))
        accessible(table.page)
    for dialog in ("help", "score-and-rules", "last-tricks", "challenging", "menu"):
        table.page.locator(f"#{dialog}").evaluate("(dialog) => dialog.showModal()")
        accessible(table.page)
        table.page.keyboard.press("Escape")
