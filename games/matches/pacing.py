"""When the next thing happens unprompted: a bot's turn, the end of a pause, or a timeout."""

from datetime import datetime, timedelta

from django.conf import settings

from games import engine
from games.engine import OFFERS, Phase
from games.matches.game import Game

# Pauses that exist for people to watch, in seconds. OMI_PACE multiplies them.
BOT_THINKS = 0.9  # the same for a forced card as for a free choice
BOT_THINKS_FOR_A_LEARNER = 1.5
TRICK_IN_SIGHT = 1.3
DEALING = 1.2
SCORE_IN_SIGHT = 6.0
LAST_SCORE_IN_SIGHT = 5.0

# Time to decide, which OMI_PACE leaves alone.
CLOSE_OFFER = 10  # and for half court
CHALLENGE_WINDOW = 5


def due_at(game: Game) -> datetime | None:
    """None when play waits for a person for as long as they like."""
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
    if phase in OFFERS:
        return CLOSE_OFFER
    return game.turn_clock * (2 if phase is Phase.SHUFFLE else 1) or None


def _pause(game: Game) -> float | None:
    """How long the house or a bot waits before it acts. None when neither is to act."""
    state, deal = game.state, game.state.deal
    if deal.phase is Phase.SCORED:
        if state.over:
            return LAST_SCORE_IN_SIGHT
        return None if game.terms.waits_between_deals else SCORE_IN_SIGHT
    if deal.phase is Phase.CHALLENGE:
        return None
    awaited = engine.awaited(state)
    if not awaited:
        return DEALING
    if not any(game.controls[seat].bot for seat in awaited):
        return None
    thinks = BOT_THINKS_FOR_A_LEARNER if game.terms.teaches else BOT_THINKS
    if deal.trick:
        return thinks
    return thinks + (TRICK_IN_SIGHT if deal.tricks else DEALING)
