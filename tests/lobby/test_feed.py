import asyncio

from games.lobby.feed import TOLD_TOGETHER, LobbyFeed


class Reader:
    seen = None

    async def show(self, fragments):
        self.seen = fragments


async def test_a_crowd_is_told_a_few_at_a_time_and_all_end_with_the_latest_lobby(monkeypatch):
    monkeypatch.setattr("games.lobby.feed.BETWEEN_TELLINGS", 0)
    feed = LobbyFeed(bus=None)
    feed.readers = {Reader() for _ in range(3 * TOLD_TOGETHER)}
    first, second = {"en": {"crowd": "4"}}, {"en": {"crowd": "8"}}
    telling = asyncio.create_task(feed.keep_telling())

    feed.adopt(first)
    await asyncio.sleep(0)
    assert sum(reader.seen == first for reader in feed.readers) == TOLD_TOGETHER

    feed.adopt(second)
    for _ in range(6):
        await asyncio.sleep(0)
    assert all(reader.seen == second for reader in feed.readers)
    telling.cancel()
