"""Appends to a match's log. Save, then broadcast."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext, suppress
from datetime import datetime, timedelta
from functools import partial

from django.db import IntegrityError, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import OuterRef, Subquery
from django.utils import timezone

from games import broadcast, engine
from games.engine import Action, Cards, Rules, Verb
from games.engine.actions import MIXING
from games.engine.copying import replace
from games.engine.deck import with_outcome
from games.engine.faults import check
from games.matches import chance, history, pacing
from games.matches.game import Game, advance
from games.matches.lineup import Occupant, why_unrated
from games.matches.models import BoardSet, Entry, Match, Participant
from games.matches.refusal import refusal_of
from games.matches.steps import COLUMNS, By, Event, Pace, Step
from games.matches.terms import Terms, chosen_by

_MOST_TRIES = 20
_INSERT = 'INSERT INTO {} ("match_id", "{}") VALUES (%s{})'.format(
    Entry._meta.db_table, '", "'.join(COLUMNS), ", %s" * len(COLUMNS)
)


class Behind(Exception):
    """Somebody else wrote the next entry first."""


def begin(
    rules: Rules,
    deck: Cards,
    lineup: Sequence[Occupant],
    *,
    turn_clock: int = 0,
    listed: bool = False,
    practice: bool = False,
    dealer: int | None = None,
    terms: Terms | None = None,
    boards: BoardSet | None = None,
    pace: Pace = Pace.NORMAL,
) -> Match:
    terms, dealer = terms or chosen_by(listed, practice), boards.dealer if boards else dealer
    with transaction.atomic():
        match = Match(
            options=rules.spelled_out(),
            players=rules.players,
            deck=" ".join(deck),
            dealer=chance.rng.randrange(rules.players) if dealer is None else dealer,
            turn_clock=turn_clock,
            boards=boards,
            pace=pace,
            unrated=why_unrated(rules, lineup, terms.solo) or "",
            started_at=timezone.now(),
        )
        match.terms = terms
        match.save()
        Participant.objects.bulk_create(
            Participant(
                match=match,
                number=seat,
                player_id=each.player_id,
                person=each.player_id,
                level=each.level or "",
                ranked=each.ranked,
            )
            for seat, each in enumerate(lineup)
        )
    return match


def act(game: Game, action: Action, by: By) -> Game:
    """Store an engine action, drawing its random outcome unless it brings one."""
    try:
        if action.verb in MIXING and not action.deck:
            check(game.state, action)
            action = _with_deck(game, action)
        seat, verb, argument = action.seat, action.verb, action.argument
        step = Step(game.version, seat, verb, argument, action.deck, by, timezone.now())
        return _append(game, step)
    except engine.Illegal as illegal:
        raise refusal_of(illegal) from illegal


def _with_deck(game: Game, action: Action) -> Action:
    """Add the action's random outcome. With stored boards, a shuffle takes the next one's deck."""
    deal = game.state.deal
    stored = action.verb is Verb.SHUFFLE and game.state.rules.boards
    if stored and (boards := Match.objects.get(pk=game.id).boards):
        return Action(action.seat, action.verb, deck=boards.deck(deal.number))
    return with_outcome(action, deal.deck, chance.rng)


def act_out(game: Game, moves: Iterable[tuple[Action, By]]) -> Game:
    """Store many actions in one statement, in a match that nobody is looking at yet."""
    now, entries = timezone.now(), []
    for action, by in moves:
        step = Step(game.version, action.seat, action.verb, action.argument, action.deck, by, now)
        game, step = _after(game, step)
        entries.append(entry_of(game.id, step))
    Entry.objects.bulk_create(entries)
    return game


def note(game: Game, event: Event, seat: int | None = None, argument: str = "") -> Game:
    """Store an event. It holds whatever else happened meanwhile, so a conflict is retried."""

    def attempt(game: Game) -> Game:
        return _append(
            game, Step(game.version, seat, event, argument, (), By.HOUSE, timezone.now())
        )

    return retrying(game, attempt)


def note_pacing(game: Game, event: Event, argument: str) -> Game:
    """Store an event that the first version of the log does not have."""
    Match.objects.filter(pk=game.id).update(log_version=2)
    return note(game, event, argument=argument)


def retrying(game: Game, attempt: Callable[[Game], Game]) -> Game:
    """Run `attempt`. On a conflict, reload, let it check again, and retry."""
    for _ in range(_MOST_TRIES):
        try:
            return attempt(game)
        except Behind:
            game = history.caught_up(game)
    raise Behind


def _after(game: Game, step: Step) -> tuple[Game, Step]:
    """The game after the step, and the step with when the next thing is due."""
    after = advance(game, step)
    step = replace(step, due_at=pacing.due_at(after))
    return replace(after, last=step, due_at=step.due_at), step


def _append(game: Game, step: Step) -> Game:
    after, step = _after(game, step)
    leavers = [
        seat for seat, was in enumerate(game.controls) if was.left != after.controls[seat].left
    ]
    # An ordinary move is a single INSERT, which needs no transaction around it.
    database = transaction.get_connection()
    alone = not leavers and not database.in_atomic_block
    try:
        with nullcontext() if alone else transaction.atomic():
            _insert(database, game.id, step)
            for seat in leavers:
                control = after.controls[seat]
                Participant.objects.filter(match_id=game.id, number=seat).update(
                    left_at=step.at if control.left else None,
                    absent_from=control.absent_from if control.left else None,
                )
    except IntegrityError as conflict:
        raise Behind from conflict
    database.on_commit(partial(history.remember, after))
    news = {"type": "step", "step": step.packed()}
    broadcast.publish(broadcast.match_group(game.id), news)
    return after


def _insert(database: BaseDatabaseWrapper, match_id: int, step: Step) -> None:
    # Every move comes here, and compiling the statement afresh would cost more than running it.
    *plain, at, due_at = step.row()
    times = map(database.ops.adapt_datetimefield_value, (at, due_at))
    with database.cursor() as cursor:
        cursor.execute(_INSERT, [match_id, *plain, *times])


def entry_of(match_id: int, step: Step) -> Entry:
    return Entry(match_id=match_id, **dict(zip(COLUMNS, step.row(), strict=True)))


def allow_for_downtime(down: timedelta, after: datetime | None = None) -> None:
    """Shift every time limit and running clock (or those due `after` a time), replaying no log."""
    last = Entry.objects.filter(match=OuterRef("pk")).order_by("-number")
    live = Match.objects.filter(ended_at=None, held_at=None).annotate(
        last=Subquery(last.values("number")[:1]), due=Subquery(last.values("due_at")[:1])
    )
    now, seconds, entries = timezone.now(), f"{down.total_seconds():.3f}", []
    for match_id, number, due, terms in live.values_list("pk", "last", "due", "stored_terms"):
        if number is None:
            with suppress(history.BrokenLog):
                number, due = -1, history.load(Match.objects.get(pk=match_id)).due_at
        running = due and not (after and due <= after)
        if number is not None and (running or terms.get("last_deal_at")):
            due = due + down if running else due
            step = Step(number + 1, None, Event.DOWNTIME, seconds, (), By.HOUSE, now, due)
            entries.append(entry_of(match_id, step))
    Entry.objects.bulk_create(entries, ignore_conflicts=True)
