"""How a match ends, who has left it, and its standing with the ratings."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import partial

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from accounts.services import note_finished_match
from games import broadcast
from games.matches import history
from games.matches.game import Game
from games.matches.lineup import FREE_ROUNDS, Unrated, why_unrated
from games.matches.models import Match, Participant
from games.matches.services.log import note
from games.matches.signals import result_changed
from games.matches.steps import Ending, Event, Pause

RETURN_WITHIN = timedelta(minutes=3)


@transaction.atomic
def end(game: Game, ending: Ending, away_since: Mapping[int, datetime] | None = None) -> Game:
    """Store the last entry and the result together. `away_since` is by seat."""
    if ending is not Ending.ABORTED:
        ending = game.due_ending or ending
    game = note(game, Event.END, argument=ending)
    match, now = Match.objects.get(pk=game.id), timezone.now()
    blameless = ending is Ending.ABORTED or game.paused is Pause.AGREED
    for seat, since in ({} if blameless else away_since or {}).items():
        control = game.controls[seat]
        if not control.left:
            began = game.rounds_before(since)
            if control.absent_from is not None:
                began = min(began, control.absent_from)
            match.participants.filter(number=seat).update(missing=True, absent_from=began)
            match.settle_by = now + RETURN_WITHIN
    # An earlier release kept the leaving of one who came back.
    stayed = [seat for seat, control in enumerate(game.controls) if not control.left]
    match.participants.filter(number__in=stayed).exclude(left_at=None).update(left_at=None)
    match.ended_at, match.ending = now, ending
    match.score, match.winner, match.rounds = list(game.state.score), game.winner, game.state.rounds
    if ending is Ending.ABORTED:
        match.unrated = Unrated.ABORTED
    elif match.rounds < FREE_ROUNDS and not match.unrated:
        match.unrated = Unrated.TOO_SHORT
    match.save()
    if ending in (Ending.PLAYED, Ending.AGREED, Ending.TIMED):
        people = match.participants.filter(left_at=None, player__isnull=False)
        note_finished_match(list(people.values_list("player_id", flat=True)))
    _announce(game.id)
    return game


def _announce(match_id: int) -> None:
    broadcast.wake("ratings")
    transaction.on_commit(partial(result_changed.send_robust, Match, match_id=match_id))


def write_off(match: Match) -> None:
    """Abort a match whose log cannot be replayed. The log is kept for whoever looks into it."""
    Match.objects.filter(pk=match.pk, ended_at=None).update(
        ended_at=timezone.now(), ending=Ending.ABORTED, unrated=Unrated.ABORTED, held_at=None
    )
    _announce(match.pk)


def hold(match: Match, since: datetime | None) -> None:
    """Mark a live match as unreadable, or with None as readable again."""
    match.held_at = since
    match.save(update_fields=["held_at"])


def discard(game: Game) -> None:
    """Forget a practice match that is being restarted: its replay would show the same deal."""
    Match.objects.filter(pk=game.id, practice=True).delete()
    history.forget(game)


def hand_over(game: Game, seat: int, player_id: int) -> Game:
    """Give a bot's seat to a person, who is not rated. The others are, if they were before."""
    place = Participant.objects.filter(match_id=game.id, number=seat)
    place.update(player_id=player_id, person=player_id)
    match = Match.objects.get(pk=game.id)
    if match.unrated == Unrated.BOT_SIDE and not why_unrated(match.rules, match.lineup(), False):
        # It stays unrated, but could no longer say that a side has only bots.
        Match.objects.filter(pk=game.id).update(unrated=Unrated.LATE_SEAT)
    return note(game, Event.HAND_OVER, seat)


@transaction.atomic
def unrate(game: Game, why: Unrated) -> Game:
    """Make the match unrated, in its row and in its log. One that is so keeps its first reason."""
    if Match.objects.filter(pk=game.id, unrated="").update(unrated=why, log_version=2):
        return note(game, Event.UNRATE, argument=why)
    return game


@transaction.atomic
def rate_again(game: Game) -> Game:
    """Undo the unrating of a match that is still `reprievable`."""
    Match.objects.filter(pk=game.id, unrated=Unrated.RESUMED_SHORT).update(unrated="")
    return note(game, Event.UNRATE)


def note_return(player_id: int) -> None:
    """Record a return in time, so that the player has not left a match that ended without them."""
    awaited = Participant.objects.filter(
        player_id=player_id, missing=True, match__settle_by__gt=timezone.now()
    )
    for place in awaited:
        with transaction.atomic():
            if _claim(place.match_id):
                awaited.filter(pk=place.pk).update(missing=False, absent_from=None)
                _settle_if_nobody_is_missing(place.match_id)


def settle_due() -> None:
    """Settle matches three minutes after their end: whoever has not returned has left."""
    now = timezone.now()
    for match_id in Match.objects.filter(settle_by__lte=now).values_list("pk", flat=True):
        with transaction.atomic():
            if _claim(match_id):
                missing = Participant.objects.filter(match_id=match_id, missing=True)
                missing.update(missing=False, left_at=now)
                _settle_if_nobody_is_missing(match_id)


def postpone_settling(down: timedelta, after: datetime | None = None) -> None:
    unsettled = Match.objects.filter(settle_by__isnull=False)
    stale = unsettled.filter(settle_by__gt=after) if after else unsettled
    stale.update(settle_by=F("settle_by") + down)


def _claim(match_id: int) -> bool:
    unsettled = Match.objects.filter(pk=match_id, settle_by__isnull=False)
    return bool(unsettled.update(settle_by=F("settle_by")))


def _settle_if_nobody_is_missing(match_id: int) -> None:
    if not Participant.objects.filter(match_id=match_id, missing=True).exists():
        Match.objects.filter(pk=match_id).update(settle_by=None)
        _announce(match_id)


def set_rating_order(match_id: int, order: int | None) -> None:
    Match.objects.filter(pk=match_id).update(rating_order=order)


def void(match_id: int, voided: bool = True) -> bool:
    """Mark an ended match as void, or not. `ratings.services` calls this, and recomputes."""
    changed = Match.objects.ended().filter(pk=match_id, voided=not voided).update(voided=voided)
    if changed:
        _announce(match_id)
    return bool(changed)
