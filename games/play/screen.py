"""Every region of a table's page, for a whole load and for a socket alike."""

from games.board.scene import Scene
from games.engine import Phase, Verb
from games.engine.actions import GESTURES
from games.live.regions import Region
from games.matches.game import Game
from games.play.page import TablePage
from games.play.parts import between, chat, match

_PLAIN = {(Verb.PLAY, Phase.PLAY), *((gesture, Phase.SHUFFLE) for gesture in GESTURES)}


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
        if self._scene and game and not page.hint and _one_plain_move(before.snapshot.game, game):
            return match.within_a_phase(self._scene, page)
        self._scene, regions = match.scene_and_regions(page)
        return regions


def _one_plain_move(before: Game | None, now: Game) -> bool:
    return bool(
        before
        and now.last
        and (now.last.verb, now.state.deal.phase) in _PLAIN
        and now.version == before.version + 1
        and now.controls is before.controls
    )
