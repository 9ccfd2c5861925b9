"""Fires when a match's next thing is due: a bot's turn, the end of a pause, or a timeout.

The worker that stored the last entry fires on time. Any other worker with a socket at the table
fires two seconds later, in case that one has died. If both fire, the log's constraint picks one.
A match that no worker is showing has nobody at it, and pauses.
"""

import asyncio
from collections.abc import Awaitable, Callable
from weakref import WeakMethod

from django.utils import timezone

from games import bots, engine
from games.bots import Level
from games.engine import Action, Phase
from games.live.database import as_a_move, in_database
from games.live.hub import hub
from games.live.replies import reply_on_board
from games.matches import chance, unprompted
from games.matches.game import Game
from games.matches.services import moves
from games.matches.steps import By
from games.tables.services import locking, oversight

OVERDUE = 2.0
THINKS_AHEAD = 0.7
"""An expert searches during its pause, so that a hard choice takes no longer than a forced one."""


class Timer:
    def __init__(self, table_id: int, show: Callable[[Game], Awaitable[None]]) -> None:
        self._table_id = table_id
        self._show = WeakMethod(show)  # or a closed room would wait for a full collection
        self.ours = True
        self.latecomers = False  # whether anybody waits to be seated between deals
        self._handle: asyncio.TimerHandle | None = None
        self._firing: Game | None = None

    def arm(self, game: Game | None) -> None:
        """Wait for what is due in `game`, in place of whatever was awaited."""
        if self._handle:
            self._handle.cancel()
            self._handle = None
        if game is None or game.due_at is None or game.ending or self._is_firing(game):
            return
        wait = _seconds_left(game) + (0 if self.ours else OVERDUE)
        if any(game.controls[seat].bot is Level.EXPERT for seat in engine.awaited(game.state)):
            wait -= THINKS_AHEAD
        self._handle = asyncio.get_running_loop().call_later(max(0, wait), self._fire, game)

    def arm_if_overdue(self, game: Game | None) -> None:
        if game and game.due_at and _seconds_left(game) <= 0:
            self.arm(game)

    def _is_firing(self, game: Game) -> bool:
        firing = self._firing
        return firing is not None and (firing.id, firing.version) == (game.id, game.version)

    def _fire(self, game: Game) -> None:
        self._firing = game
        hub.tasks.start("playing what is due", self._play(game))

    async def _play(self, game: Game) -> None:
        try:
            if game.due_ending:
                await in_database(oversight.conclude, self._table_id)
                return
            if self.latecomers and game.state.deal.phase is Phase.SCORED:
                await in_database(locking.tend, self._table_id)
            action, by = await self._choose(game)
            # Until the poller has looked, the site may have been down for the player's whole turn.
            if by is not By.TIMEOUT or hub.steady:
                played = await as_a_move(moves.play_due, game, action, by)
                if show := self._show():
                    await show(played)
        finally:
            if self._firing is game:
                self._firing = None

    async def _choose(self, game: Game) -> tuple[Action, By]:
        due = unprompted.due(game)
        if not isinstance(due, unprompted.BotTurn):
            chosen = due
        else:
            if due.level is Level.EXPERT and game.state.rules.boards:
                action: Action | None = await reply_on_board(hub.pool, game.state)
            elif due.level is Level.EXPERT:
                seed = chance.rng.getrandbits(32)
                action = await hub.pool.choose(due.view, due.level, seed)
            else:
                action = bots.choose(due.view, due.level, chance.rng)
            assert action is not None
            chosen = action, due.by
        await asyncio.sleep(min(max(0, _seconds_left(game)), THINKS_AHEAD))
        return chosen


def _seconds_left(game: Game) -> float:
    assert game.due_at is not None
    return (game.due_at - timezone.now()).total_seconds()
