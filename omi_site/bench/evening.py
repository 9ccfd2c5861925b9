"""What a real evening adds to tables of four: bots, the boards, chat, page views and reloads."""

import asyncio
import json
from collections.abc import Coroutine, Sequence
from itertools import count, cycle
from typing import Any

from games import days
from omi_site.bench import viewing
from omi_site.bench.guests import Guest, Party
from omi_site.bench.servers import Site

# One of each for this many tables of four.
TABLES_FOR_A_LONE_PLAYER, TABLES_FOR_A_BOARDS_PLAYER, TABLES_FOR_A_VIEW_A_SECOND = 10, 25, 50
CHAT_SECONDS, RELOAD_SECONDS = 60, 240
"""Between a table's messages, and between its players' new sockets."""
OPEN_SECONDS = 20


def lone_players(site: Site, live: int, on_boards: int) -> list[Party]:
    """First those who play three experts, and then those on today's boards."""
    call = f"from omi_site.bench import boards; boards.print_seats({live}, {on_boards})"
    return [
        Party([Guest(site, f"/ws/t/{code}/", cookie)], seed)
        for seed, (code, cookie) in enumerate(json.loads(site.shell(call)))
    ]


class Evening:
    def __init__(self, site: Site, tables: Sequence[Party], interval: float) -> None:
        self.site, self.tables, self.interval = site, tables, interval
        site.shell("from omi_site.bench import seeding; seeding.fill_chats()")
        self.alone = lone_players(
            site,
            len(tables) // TABLES_FOR_A_LONE_PLAYER,
            len(tables) // TABLES_FOR_A_BOARDS_PLAYER,
        )
        self.views = viewing.mixed_views(site)

    def goings_on(self) -> list[Coroutine[Any, Any, None]]:
        """Each runs until it is cancelled. A lone player makes one move in four."""
        thinking = 2 * self.interval, 6 * self.interval
        alone = [play_alone(each, thinking) for each in self.alone]
        return [self._chat(), self._view(), self._reload(), *alone]

    async def _chat(self) -> None:
        for number in count():
            await asyncio.sleep(CHAT_SECONDS / len(self.tables))
            table = self.tables[number % len(self.tables)]
            await table.rng.choice(table.guests).send("say", text=f"Well played, {number}")

    async def _view(self) -> None:
        async with asyncio.TaskGroup() as visitors:
            for path, cookie in self.views:
                await asyncio.sleep(TABLES_FOR_A_VIEW_A_SECOND / len(self.tables))
                visitors.create_task(asyncio.to_thread(viewing.status, self.site, path, cookie))

    async def _reload(self) -> None:
        """Open and close second tabs, so that no table's moves wait for a player to return."""
        async with asyncio.TaskGroup() as tabs:
            for table in cycle(self.tables):
                await asyncio.sleep(RELOAD_SECONDS / len(self.tables))
                player = table.rng.choice(table.guests)
                tab = tabs.create_task(Guest(self.site, player.path, player.cookie).attend())
                asyncio.get_running_loop().call_later(OPEN_SECONDS, tab.cancel)


async def play_alone(party: Party, thinking: tuple[float, float]) -> None:
    """Play at random, so that few of the replies on a board are stored already."""
    (guest,) = party.guests
    traveller = f"/daily/{days.today()}/panel/?deal=0"
    while True:
        await asyncio.sleep(party.rng.uniform(*thinking))
        if guest.screen.controls("next-deal"):
            if "/panel/" in guest.screen.regions["ask"]:
                await asyncio.to_thread(viewing.status, guest.site, traveller, guest.cookie)
            await guest.send("next")
        elif moves := guest.screen.moves():
            await guest.send(*party.rng.choice(moves))
