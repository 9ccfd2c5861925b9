"""When the next thing happens unprompted: a bot's turn, the end of a pause, or a timeout."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings

from games import engine
from games.engine import OFFERS, Phase
from games.matches.game import Game
from games.matches.steps import Pace


@dataclass(frozen=True)
class Pauses:
    """The pauses that exist for people to watch, in seconds. OMI_PACE multiplies them."""

    bot_thinks: float  # the same for a forced card as for a free choice
    trick_in_sight: float
    dealing: float
    score_in_sight: float
    last_score_in_sight: float
    tempo: float  # multiplies the page's own animations


PAUSES = {
    Pace.RELAXED: Pauses(1.4, 1.8, 1.6, 9.0, 7.0, tempo=1.5),
    Pace.NORMAL: Pauses(0.9, 1.3, 1.2, 6.0, 5.0, tempo=1),
    Pace.QUICK: Pauses(0.25, 0.75, 0.35, 3.0, 3.0, tempo=0.5),
}
BOT_THINKS_FOR_A_LEARNER = 1.5

# Time to decide, which OMI_PACE leaves alone.
CLOSE_OFFER = 10  # and for half court
CHALLENGE_WINDOW = 5


def due_at(game: Game) -> datetime | None:
    """When the next thing is due. None if play waits for a person as long as they like."""
    if game.ending or game.paused:
        return None
    pause = _pause(game)
    seconds = allowance(game) if pause is None else pause * settings.OMI_PACE
    return None if seconds is None else game.since + timedelta(seconds=seconds)


def allowance(game: Game) -> int | None:
    """The whole of the time that people have for the present decision, if it is limited."""
    phase = game.state.deal.phase
    if phase is Phase.CHALLENGE:
        return CHALLENGE_WINDOW
    if game.terms.solo or game.ending or game.paused or _pause(game) is not None:
        return None
    if game.lone and not game.queued:
        return None
    if phase in OFFERS:
        return CLOSE_OFFER
    return game.turn_clock * (2 if phase is Phase.SHUFFLE else 1) or None


def _pause(game: Game) -> float | None:
    """How long the house or a bot waits before it acts. None when neither is to act."""
    state, deal, pauses = game.state, game.state.deal, PAUSES[game.pace]
    if deal.phase is Phase.SCORED:
        if state.over:
            return pauses.last_score_in_sight
        return None if game.terms.waits_between_deals else pauses.score_in_sight
    if deal.phase is Phase.CHALLENGE:
        return None
    awaited = engine.awaited(state)
    if not awaited:
        return pauses.dealing
    if not any(game.controls[seat].bot for seat in awaited):
        return None
    learning = game.terms.teaches and game.pace is not Pace.QUICK
    thinks = BOT_THINKS_FOR_A_LEARNER if learning else pauses.bot_thinks
    if deal.trick or deal.phase in OFFERS:
        return thinks
    return thinks + (pauses.trick_in_sight if deal.tricks else pauses.dealing)
