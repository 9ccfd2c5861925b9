"""Entering results in a club's tally, and dividing it into seasons."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.clubs.models import Club, ClubMatch, Member, Share
from games.clubs.services.locking import acting, locked
from games.clubs.services.nights import night_at
from games.matches import history
from games.matches.models import Match
from games.matches.refusal import Refused
from games.matches.steps import Ending
from ratings.outcomes import Outcome, outcome_of
from ratings.tallies import tallies


def await_result(club: Club, match: Match | None) -> None:
    """Note a match that has begun. Its table is locked, so this must not lock the club."""
    club.matches.create(match=match)


def count_ended(match_id: int | None = None) -> None:
    """Count one ended match, or else every one that a lost signal has left uncounted."""
    ended = ClubMatch.objects.filter(pending=True, match__ended_at__isnull=False)
    due = ended.filter(match_id=match_id) if match_id else ended
    for each in due.select_related("match").order_by("match__ended_at"):
        with suppress(Refused), locked(each.club_id) as club:
            if each.match and ended.filter(pk=each.pk).update(pending=False):
                _enter_match(club, each, each.match)


def _enter_match(club: Club, counted: ClubMatch, match: Match) -> None:
    """Enter a match, unless it was called off or abandoned. Whoever left it has not won it."""
    if match.ending not in (Ending.PLAYED, Ending.AGREED) or not (match.rounds and match.ended_at):
        return
    places = list(match.participants.order_by("number"))
    try:
        kapothis = [seat.kapothis for seat in tallies(history.load(match).state)[:2]]
    except history.BrokenLog:
        kapothis = [0, 0]
    won = [each.player_id for each in places if outcome_of(match, each) is Outcome.WON]
    seats = [each.player_id for each in places]
    enter(club, counted, match.ended_at, seats, match.score, won, kapothis)


def enter(
    club: Club,
    counted: ClubMatch,
    ended_at: datetime,
    seats: Sequence[int | None],
    score: Sequence[int],
    winners: Sequence[int | None],
    kapothis: Sequence[int],
) -> None:
    """Enter a result, under the club's lock. `seats` has four ids, None for a bot or a guest."""
    share_out(counted, seats, score, winners, kapothis)
    count(club, counted, ended_at)


def count(club: Club, counted: ClubMatch, ended_at: datetime) -> None:
    """Put a match's shares into the tally, in the present night and season."""
    counted.pending, counted.ended_at = False, ended_at
    counted.night, counted.season = night_at(club, ended_at), club.seasons.latest()
    counted.save()
    counted.shares.update(club=club, season=counted.season)


def share_out(
    counted: ClubMatch,
    seats: Sequence[int | None],
    score: Sequence[int],
    winners: Sequence[int | None],
    kapothis: Sequence[int],
) -> None:
    counted.score = list(score)
    counted.save()
    Share.objects.bulk_create(
        Share(
            of=counted,
            player_id=player_id,
            partner_id=seats[(seat + 2) % 4],
            side=seat % 2,
            won=player_id in winners,
            tokens=score[seat % 2],
            conceded=score[1 - seat % 2],
            kapothis=kapothis[seat % 2],
        )
        for seat, player_id in enumerate(seats)
        if player_id
    )


def start_season(owner: Member) -> None:
    with acting(owner, as_owner=True) as club:
        season = club.seasons.latest()
        if not season.matches.exists():
            raise Refused(_("This season has no matches yet."))
        club.seasons.create(number=season.number + 1, began_at=timezone.now())
