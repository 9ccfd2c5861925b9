"""The lobby's socket, which only listens."""

from django.conf import settings

from accounts.viewer import Viewer
from games import broadcast
from games.live.feed import Feed
from games.live.page_socket import PageSocket
from games.live.regions import Region, Rendered, render
from games.lobby import listing

READERS_A_SECOND = 600
"""However large the crowd grows, telling it takes no more of the server than this."""


class LobbyFeed(Feed[dict[str, list[Region]]]):
    fresh_for_each_socket = False

    def read(self) -> dict[str, list[Region]]:
        self.rest = max(0.5, len(self.sockets) / READERS_A_SECOND)
        regions = listing.regions()
        return {
            language: [Rendered(region.id, render(region, language)) for region in regions]
            for language, _name in settings.LANGUAGES
        }


class LobbySocket(PageSocket[LobbyFeed]):
    def find_feed(self, viewer: Viewer) -> LobbyFeed:
        return LobbyFeed(broadcast.LOBBY)

    def regions(self) -> list[Region]:
        return self.feed.shown[self.viewer.language]
