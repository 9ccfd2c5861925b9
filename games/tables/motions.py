"""Who may propose what, and who has a vote. Pure, so that pages and checks agree."""

from collections.abc import Collection

from games.matches.game import Game
from games.matches.lineup import FREE_ROUNDS
from games.matches.steps import Pause
from games.tables.models import Motion

_RESTARTING = (Motion.STAND_IN, Motion.RESUME)


def voters(game: Game, motion: Motion, about: int | None, away: Collection[int]) -> set[int]:
    """The seats with a vote: not those who left, nor those away if the vote restarts play."""
    seats = {seat for seat, each in enumerate(game.controls) if not each.level and not each.left}
    return seats - {about, *away} if motion in _RESTARTING else seats


def closed_by_refusal(game: Game, motion: Motion) -> bool:
    """Whether a refusal lasts until the next deal, which a stall or a pause would never reach."""
    return motion not in _RESTARTING and game.paused is not Pause.AGREED


def refusal_mark(game: Game, motion: Motion) -> str:
    """What a table remembers of a refused proposal, which cannot be repeated in that deal."""
    return f"{game.id}.{game.state.deal.number}.{motion}"


def open_motions(game: Game, refused: Collection[str]) -> list[Motion]:
    if game.ending or game.state.over or game.terms.reserved:
        return []
    if game.paused is Pause.AGREED:
        return [Motion.END, Motion.RESUME]
    motions = [] if game.state.rules.boards else [Motion.END]
    motions += [Motion.PAUSE] if game.terms.may_pause else []
    motions += [] if game.turn_clock or game.terms.solo else [Motion.STAND_IN]
    return [motion for motion in motions if refusal_mark(game, motion) not in refused]


def unrates(game: Game, motion: Motion, away: Collection[int]) -> bool:
    """Whether agreeing now would take away the match's rating."""
    if motion is Motion.RESUME:
        return game.rated and any(not game.controls[seat].left for seat in away)
    return game.rated and motion is Motion.END and game.state.rounds < FREE_ROUNDS
