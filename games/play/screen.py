"""Every region of a table's page, for a whole load and for a socket alike."""

from games.board.scene import Scene
from games.engine import Phase, Verb
from games.live.regions import Region
from games.matches.game import Game
from games.play.page import TablePage
from games.play.parts import between, chat, match


def regions(page: TablePage) -> list[Region]:
    return Screen().changes(page)


class Screen:
    """Remembers what one socket last showed, so as to build only the regions that may differ."""

    _page: TablePage | None = None
    _scene: Scene | None = None

    def changes(self, page: TablePage) -> list[Region]:
        before, self._page, game = self._page, page, page.snapshot.game
        if not (before and before.viewer is page.viewer and before.table is page.table):
            self._scene, regions = match.scene_and_regions(page)
            return [*regions, *between.regions(page), *chat.regions(page)]
        if self._scene and game and not page.hint and _only_a_card(before.snapshot.game, game):
            return match.after_a_card(self._scene, page, game)
        self._scene, regions = match.scene_and_regions(page)
        return regions


def _only_a_card(before: Game | None, now: Game) -> bool:
    return bool(
        before
        and now.last
        and now.last.verb is Verb.PLAY
        and now.version == before.version + 1
        and now.state.deal.phase is Phase.PLAY
        and now.controls is before.controls
    )
