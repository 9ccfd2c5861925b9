"""What happens when a match's time comes: the house acts, or a bot does."""

from dataclasses import dataclass

from games import bots, engine
from games.bots import Level
from games.engine import NO, OFFERS, Action, Phase, Verb, View
from games.engine.deck import WELL_MIXED
from games.matches import chance
from games.matches.game import Game
from games.matches.steps import By


@dataclass(frozen=True)
class BotTurn:
    """A decision that is the bots' to make."""

    view: View
    level: Level
    by: By


def due(game: Game) -> tuple[Action, By] | BotTurn:
    """The action that is due, or the turn for which a bot must choose one."""
    state = game.state
    if caught := _challenge(game):
        return caught
    awaited = engine.awaited(state)
    if not awaited:
        return engine.legal_actions(state, None)[0], By.HOUSE
    seat = next((seat for seat in awaited if game.controls[seat].bot), awaited[0])
    by, view = _by(game, seat), engine.view(state, seat)
    match view.phase:
        case Phase.SHUFFLE:
            return Action(seat, Verb.SHUFFLE), by
        case Phase.CUT if (game.rated or game.reprievable) and view.mixed < WELL_MIXED:
            return Action(seat, Verb.INSIST), by
        case Phase.CUT:
            return Action(seat, Verb.CUT, str(chance.rng.randint(8, 22))), by
        case phase if phase in OFFERS and by is By.TIMEOUT:
            return Action(seat, OFFERS[phase].verb, NO), by
    return BotTurn(view, game.controls[seat].bot or Level.CLUB, by)


def _challenge(game: Game) -> tuple[Action, By] | None:
    if not game.state.rules.honour:
        return None
    for seat, control in enumerate(game.controls):
        if control.bot and (action := bots.challenge(engine.view(game.state, seat))):
            return action, _by(game, seat)
    return None


def _by(game: Game, seat: int) -> By:
    control = game.controls[seat]
    if control.stand_in:
        return By.STAND_IN
    return By.BOT if control.level else By.TIMEOUT
