"""The lobby's socket. It only listens."""

from games.live.hub import hub
from games.live.page_socket import PageSocket
from games.lobby.feed import Fragments


class LobbySocket(PageSocket):
    async def enter(self) -> None:
        self.fragments: dict[str, str] = {}
        hub.lobby.readers.add(self)
        if hub.lobby.latest is None:
            hub.lobby.want()
        else:
            await self.show(hub.lobby.latest)

    async def exit(self) -> None:
        hub.lobby.readers.discard(self)

    async def show(self, fragments: Fragments) -> None:
        before, self.fragments = self.fragments, fragments[self.viewer.language]
        changed = [html for element, html in self.fragments.items() if before.get(element) != html]
        if changed:
            await self.say("".join(changed))
