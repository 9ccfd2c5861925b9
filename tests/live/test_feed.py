import asyncio

from games import broadcast
from games.live import feed as feeds
from games.live.feed import Feed
from tests.live.sockets import beat


class Counter(Feed):
    readings = 0

    def read(self):
        self.readings += 1
        return self.readings


class Reader:
    def __init__(self, fails=False):
        self.seen, self.fails = [], fails
        self.feed = Counter("counter").add(self)

    async def draw(self):
        if self.fails:
            raise ValueError("a faulty page")
        self.seen.append(self.feed.shown)


async def test_a_crowd_shares_one_reading_and_a_faulty_page_holds_up_nobody(hub, caplog):
    readers = [Reader(fails=number == 3) for number in range(30)]
    await asyncio.gather(*[reader.feed.refresh() for reader in readers])
    assert [reader.seen for reader in readers if not reader.fails] == [[1]] * 29
    assert "a faulty page" in caplog.text


async def test_a_change_during_a_reading_gets_a_reading_of_its_own(hub):
    reader = Reader()
    first = reader.feed.refresh()
    while reader.feed._next_reading:  # noqa: ASYNC110
        await asyncio.sleep(0)
    await asyncio.gather(first, reader.feed.refresh())
    assert reader.seen == [1, 2]


async def test_the_poller_mends_a_feed_whose_news_was_lost(hub, monkeypatch):
    reader = Reader()
    await reader.feed.refresh()
    monkeypatch.setattr(feeds, "REREAD_AFTER", 3600)
    await beat()
    assert reader.seen == [1]
    monkeypatch.setattr(feeds, "REREAD_AFTER", 0)
    await Counter.mend([reader.feed])
    await reader.feed._next_reading
    assert reader.seen == [1, 2]


async def test_a_feed_ends_with_its_last_socket(hub):
    first, second = Reader(), Reader()
    first.feed.remove(first)
    assert hub.feeds == {"counter": second.feed}
    second.feed.remove(second)
    assert (hub.feeds, set(hub.bus._listeners)) == ({}, {broadcast.SITE})
