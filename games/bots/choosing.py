"""Chooses an action at any level."""

from random import Random

from games.bots import beginner, club
from games.bots.knowledge import options
from games.bots.levels import Level
from games.engine import Action, View


def choose(view: View, level: Level | str, rng: Random) -> Action | None:
    """One of `view.legal`, or None if the seat has nothing to decide.

    The shuffle and the cut are the house's to make for a bot, and `challenge` is asked apart.
    """
    offered = options(view)
    if len(offered) < 2:
        return offered[0] if offered else None
    if Level(level) is Level.BEGINNER:
        return beginner.choose(view, rng)
    if Level(level) is Level.CLUB:
        return club.choose(view)
    # Imported late: it loads numba, which the web server must not.
    from games.bots import expert

    return expert.hint(view, rng).action
