"""A player's one attempt at a contest: its table, and its scorecard."""

from contextlib import suppress

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games import broadcast
from games.bots import Level
from games.duplicate.models import Contest, Scorecard, packed
from games.duplicate.scoring import margin
from games.engine import Action
from games.matches import history
from games.matches.game import Game
from games.matches.models import Match
from games.matches.refusal import Refused
from games.matches.services import log
from games.matches.steps import By
from games.matches.terms import Terms
from games.notifications.kinds import NotificationKind
from games.notifications.services import notify
from games.tables.models import Table
from games.tables.services import seating
from games.tables.services.locking import sitting_at
from games.tables.services.sitting import ON_HOLD

CHALLENGE_PLAYED = NotificationKind(
    "challenge",
    label=_("A friend has played my challenge"),
    wording=_("%(name)s has played your challenge."),
)


@transaction.atomic
def table_for(contest: Contest, player_id: int) -> Table | None:
    """Open or resume the player's table. None once the set is over and they have left it.

    A match that ended early, however that came about, goes on at a new table from the same card.
    """
    scorecard, _new = Scorecard.objects.select_for_update().get_or_create(
        contest=contest, player_id=player_id, defaults={"started_at": timezone.now()}
    )
    catch_up(scorecard)
    if scorecard.following and scorecard.match and scorecard.match.ended_at:
        raise Refused(ON_HOLD)  # until its log can be read, there is no card to go on from
    if scorecard.following or scorecard.finished:
        return Table.objects.filter(match=scorecard.match, seats__player=player_id).first()
    panel = f"{contest.get_absolute_url()}panel/"
    terms = Terms(
        "boards", solo=True, may_pause=False, waits_between_deals=True, rematches=False, panel=panel
    )
    table = seating.open_table(
        player_id, seating.Setup(turn_clock=0, boards=contest.boards), terms=terms
    )
    with sitting_at(table.pk) as sitting:
        for number in sitting.free:
            sitting.seat_bot(number, Level.EXPERT)
        sitting.start()
        if scorecard.match:
            sitting.game = log.act_out(sitting.game, _moves_in(scorecard.match))
    scorecard.match, scorecard.following = sitting.table.match, True
    scorecard.save()
    broadcast.wake("boards")
    return table


def _moves_in(match: Match) -> list[tuple[Action, By]]:
    moves = []
    with suppress(history.BrokenLog):
        for game in history.replayed(match):
            if game.last and game.last.action:
                moves.append((game.last.action, game.last.by))
    return moves


def scorecard_of(contest: Contest, player_id: int | None) -> Scorecard | None:
    """The player's own scorecard, brought up to date."""
    scorecard = contest.scorecards.filter(player=player_id).first() if player_id else None
    if scorecard:
        catch_up(scorecard)
    return scorecard


def catch_up(scorecard: Scorecard) -> None:
    """Add the boards that its match has scored since. When that is done changes nothing."""
    if scorecard.following and scorecard.match:
        with suppress(history.BrokenLog):
            _copy_scores(scorecard, history.load(scorecard.match))


def _copy_scores(scorecard: Scorecard, game: Game) -> None:
    contest, known = scorecard.contest, scorecard.scored
    for board in range(len(known), game.state.rounds):
        digit = packed([margin(game.state.results[board].award)])
        scorecard.scored += digit
        if contest.closes_at is None or game.rounds_ended[board] < contest.closes_at:
            scorecard.on_time += digit
    # A match that was ended while on hold has no ending in its log.
    ended = game.ending or (scorecard.match and scorecard.match.ended_at)
    scorecard.following = not (scorecard.finished or ended)
    if scorecard.following and scorecard.scored == known:
        return
    changes = {name: getattr(scorecard, name) for name in ("scored", "on_time", "following")}
    with transaction.atomic():
        as_read = Scorecard.objects.filter(match=game.id, scored=known, following=True)
        finished = as_read.update(**changes) and scorecard.finished
        if finished and contest.maker_id not in (None, scorecard.player_id):
            path = contest.get_absolute_url()
            notify(CHALLENGE_PLAYED, [contest.maker_id], path, by=scorecard.player_id)


def catch_up_the_ended(**narrowed: int) -> None:
    ended = Scorecard.objects.filter(following=True, match__ended_at__isnull=False, **narrowed)
    for scorecard in ended.select_related("contest", "match"):
        catch_up(scorecard)
