"""A new message pops up beside its sender's seat."""

from datetime import UTC, datetime

from playwright.sync_api import expect

from games.board.scene import PLACES
from games.chat.regions import ChatLog, Speaker
from games.chat.state import MessageState
from tests.browser.stage import MEASURED

SCREENS = [(360, 640), (360, 740), (844, 390), (1366, 768)]
COVERED = """() => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility());
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return shown(".bubble").flatMap((bubble) => {
    const box = bubble.getBoundingClientRect();
    const under = shown(".card, .back, .slot, #status, .bubble")
      .filter((each) => each !== bubble && meet(box, each.getBoundingClientRect()))
      .map((each) => each.id || each.className);
    if (box.left < 0 || box.top < 0 || box.right > innerWidth) under.push("the edge");
    return under.map((what) => `${bubble.parentElement.className} covers ${what}`);
  });
}"""


def log_of(*seats):
    """A long message from each of these seats in turn."""
    at, text = datetime(2027, 4, 13, tzinfo=UTC), "Come on, machan! " * 10
    said = tuple(MessageState(n, seat, "Nimal", text, "", at) for n, seat in enumerate(seats, 1))
    speakers = tuple((seat, Speaker(seat == 0, seat, PLACES[seat], "us")) for seat in seats)
    return ChatLog(said, speakers=speakers)


def test_no_bubble_covers_a_card(stage):
    table = stage("winning", clock=True, reduced_motion="reduce")
    table.push(log_of())
    table.push(log_of(0, 1, 2, 3))
    expect(table.page.locator(".bubble")).to_have_count(4)
    covered = []
    for width, height in SCREENS:
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.evaluate(MEASURED)
        covered += [f"{each} at {width}×{height}" for each in table.page.evaluate(COVERED)]
    assert covered == []


def test_what_was_said_while_offline_is_unread_but_does_not_pop_up(stage):
    table = stage("winning", clock=True)
    table.push(log_of())
    table.sockets[-1].close(code=1012)
    table.page.clock.run_for(1500)
    table.until(lambda: len(table.answered) > 1)
    table.push(log_of(1, 2))
    expect(table.page.locator("#chat-toggle .unread")).to_have_text("2")
    table.push(log_of(1, 2, 3))
    expect(table.page.locator(".west .bubble")).to_be_visible()
    expect(table.page.locator(".bubble")).to_have_count(1)
    table.page.clock.run_for(6000)
    expect(table.page.locator(".bubble")).to_have_count(0)


def test_one_tap_sends_a_phrase_and_gives_the_table_back(stage):
    table = stage("winning")
    table.page.locator("#chat-toggle").click()
    table.page.get_by_role("button", name="Aiyo!").click()
    assert table.heard() == [("phrase", "aiyo")]
    expect(table.page.locator("#chat")).to_be_hidden()
