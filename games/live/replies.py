"""The expert's reply on a stored board: equal play meets it on any worker, and after an upgrade."""

from games import engine
from games.bots.knowledge import options
from games.bots.pool import SearchPool
from games.engine import Action, State
from games.live.database import in_database
from games.matches import chance
from games.matches.services import boards


async def reply_on_board(pool: SearchPool, state: State) -> Action:
    view = engine.view(state, state.deal.turn)
    if len(offered := options(view)) == 1:
        return offered[0]
    if stored := await in_database(boards.stored_reply, state.deal):
        return stored
    found = await pool.choose_in_full(view, chance.rng.getrandbits(32))
    return await in_database(boards.store_reply, state.deal, found)
