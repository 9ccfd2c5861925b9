"""A day's boards, a challenge's, and their par."""

from collections.abc import Iterable
from datetime import date, timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.limits import TOO_OFTEN, Limit, allow
from games import days
from games.bots import Level
from games.duplicate.models import Contest, Scorecard, packed
from games.duplicate.scoring import margin
from games.engine import DECK, Action
from games.matches import history
from games.matches.boards import RULES
from games.matches.lineup import Occupant
from games.matches.models import BoardSet
from games.matches.refusal import Refused
from games.matches.services import boards, log, results
from games.matches.steps import By, Ending
from games.matches.terms import Terms
from games.tables.models import new_code

NEW_CHALLENGES = Limit("challenges", times=20, per=timedelta(hours=1))
UNPLAYED_FOR = timedelta(days=30)


def daily(day: date) -> Contest:
    """A day's contest, which is shuffled when it is first asked for."""
    try:
        return Contest.objects.filter(day=day).first() or _create(str(day), day=day)
    except IntegrityError:  # another worker was first
        return Contest.objects.get(day=day)


def new_challenge(player_id: int) -> Contest:
    if not allow(NEW_CHALLENGES, player_id):
        raise Refused(TOO_OFTEN)
    return _create(new_code(), maker_id=player_id)


@transaction.atomic
def _create(key: str, day: date | None = None, maker_id: int | None = None) -> Contest:
    shuffled = boards.shuffle_set(days.end_of(day) if day else None)
    return Contest.objects.create(
        key=key, boards=shuffled, day=day, maker_id=maker_id, created_at=timezone.now()
    )


@transaction.atomic
def store_par(contest: Contest, actions: Iterable[Action]) -> None:
    """Store par as a match of four experts, which replays as usual. The first stored stands."""
    begun = {"started_at": timezone.now()}
    par, new = contest.scorecards.get_or_create(is_par=True, defaults=begun)
    if new:
        experts = [Occupant("", level=Level.EXPERT) for _seat in RULES.seats]
        par.match = log.begin(RULES, DECK, experts, terms=Terms("par"), boards=contest.boards)
        moves = [(action, By.HOUSE if action.seat is None else By.BOT) for action in actions]
        game = results.end(log.act_out(history.load(par.match), moves), Ending.PLAYED)
        par.scored = packed(margin(result.award) for result in game.state.results)
        par.save()


def set_struck(scorecard: Scorecard, struck: bool) -> None:
    """Strike a result, or put it back. A struck one has no place, and is compared with nobody."""
    Scorecard.objects.filter(pk=scorecard.pk).update(struck=struck)


def clear_unplayed_challenges() -> int:
    old = Contest.objects.filter(day=None, created_at__lt=timezone.now() - UNPLAYED_FOR)
    unplayed = BoardSet.objects.filter(contest__in=old.filter(scorecards=None))
    return unplayed.delete()[1].get(Contest._meta.label, 0)
