"""Every region of a table's page, for a whole load and for a socket alike."""

from games.engine import Phase, Verb
from games.live.regions import Region
from games.matches.game import Game
from games.play.page import TablePage
from games.play.parts import between, chat, match


def regions(page: TablePage) -> list[Region]:
    return [*match.regions(page), *between.regions(page), *chat.regions(page)]


def since(before: TablePage | None, now: TablePage) -> list[Region]:
    """At least the regions that differ. Most changes are one card, which can alter only a few."""
    if before is None or before.viewer is not now.viewer or before.table is not now.table:
        return regions(now)
    if _only_a_card(before.snapshot.game, now.snapshot.game):
        return match.after_a_card(now)
    return match.regions(now)


def _only_a_card(before: Game | None, now: Game | None) -> bool:
    return bool(
        before
        and now
        and now.last
        and now.last.verb is Verb.PLAY
        and now.version == before.version + 1
        and now.state.deal.phase is Phase.PLAY
        and now.controls is before.controls
    )
