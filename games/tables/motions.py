"""Who may propose what, and who has a vote. Pure, so that pages and checks agree."""

from collections.abc import Collection

from games.matches.game import Game
from games.matches.steps import Pause
from games.tables.models import Motion


def voters(game: Game, motion: Motion, about: int | None, away: Collection[int]) -> set[int]:
    """A player who is away has not agreed; one who has left has no vote."""
    seats = {seat for seat, each in enumerate(game.controls) if not each.level and not each.gone}
    return seats - {about, *away} if motion is Motion.STAND_IN else seats


def refusal_mark(game: Game, motion: Motion) -> str:
    """What a table remembers of a refused proposal, which cannot be repeated in that deal."""
    return f"{game.id}.{game.state.deal.number}.{motion}"


def open_motions(game: Game, listed: bool, refused: Collection[str]) -> list[Motion]:
    if game.ending or game.state.winner is not None:
        return []
    motions = [Motion.END]
    if game.paused is Pause.AGREED:
        motions.append(Motion.RESUME)
    elif not game.practice:
        motions += [] if listed else [Motion.PAUSE]
        motions += [] if game.turn_clock else [Motion.STAND_IN]
    return [motion for motion in motions if refusal_mark(game, motion) not in refused]
