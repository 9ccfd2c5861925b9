"""In the background: today's boards, each contest's par, and results whose news was lost."""

from django.db.models import Exists, OuterRef, Q

from games import days, engine
from games.duplicate.models import Contest, Scorecard
from games.duplicate.services import attempts, contests
from games.engine import DECK, Action, Phase, Verb
from games.live.database import in_background
from games.live.hub import hub
from games.live.jobs import job
from games.live.replies import reply_on_board
from games.matches.boards import RULES
from games.matches.models import BoardSet


@job("boards", every=60)
async def tend_contests() -> None:
    await in_background(attempts.catch_up_the_ended)
    await in_background(contests.daily, days.today())
    for contest in await in_background(_without_par):
        await in_background(contests.store_par, contest, await _played_by_experts(contest.boards))


def _without_par() -> list[Contest]:
    """The contests that need a par. A challenge needs none until somebody plays it."""
    scorecards = Scorecard.objects.filter(contest=OuterRef("pk"))
    wanted = Contest.objects.filter(Q(day__isnull=False) | Exists(scorecards))
    return list(wanted.exclude(Exists(scorecards.filter(is_par=True))).select_related("boards"))


async def _played_by_experts(boards: BoardSet) -> list[Action]:
    state, actions = engine.start(RULES, DECK, boards.dealer), []
    while not state.over:
        if state.deal.phase is Phase.SHUFFLE:
            action = Action(None, Verb.SHUFFLE, deck=boards.deck(state.deal.number))
        elif state.deal.phase is Phase.SCORED:
            action = Action(None, Verb.NEXT)
        else:
            action = await reply_on_board(hub.pool, state)
        actions.append(action)
        state = engine.apply(state, action)
    return actions
