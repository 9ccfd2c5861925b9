"""A club's night: when it is, and the seating of its rounds."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Sanction
from games.bots import Level
from games.clubs import news, presence
from games.clubs.models import NIGHT_ENDS_AFTER, Club, Member, Night
from games.clubs.rotation import next_round
from games.clubs.schedule import Schedule
from games.clubs.services import founding, playing
from games.clubs.services.locking import acting, locked
from games.matches.refusal import Refused
from games.tables.models import Status
from games.tables.services.locking import sitting_at

MOST_SEATED = 100
MOST_ROUNDS = 50
ANNOUNCED_BEFORE = timedelta(minutes=15)


def night_at(club: Club, moment: datetime) -> Night:
    """The night that `moment` prolongs, or else begins. The club must be locked."""
    night = club.nights.filter(last_at__gt=moment - NIGHT_ENDS_AFTER).order_by("pk").first()
    night = night or Night(club=club, began_at=moment, last_at=moment)
    night.last_at = max(night.last_at, moment)
    night.save()
    return night


def seat_everybody(member: Member, number: int, player_ids: Collection[int]) -> None:
    """Seat round `number`. It is named so that two members who press together make one round."""
    with acting(member) as club:
        night = night_at(club, timezone.now())
        if number == len(night.seated):
            return
        if number != len(night.seated) + 1:
            raise Refused(_("That round has already been seated."))
        bans = Sanction.objects.in_force().filter(kind=Sanction.Kind.BAN).values("player")
        free = club.members.filter(player__in=set(player_ids) - presence.playing(club))
        players = list(free.exclude(player__in=bans).values_list("player", flat=True))
        if not 2 <= len(players) <= MOST_SEATED or number > MOST_ROUNDS:
            raise Refused(
                _("A round seats 2 to %(most)d members. A night has up to %(rounds)d rounds."),
                most=MOST_SEATED,
                rounds=MOST_ROUNDS,
            )
        lineups = next_round(players, night.rounds, bots=club.bots_fill_in)
        night.seated.append(asdict(lineups))
        night.save()
        spent = presence.open_tables(club).exclude(status=Status.PLAYING)
        founding.close_tables(
            spent.filter(Q(seats__player__in=players) | Q(of_club__round__isnull=False))
        )
        for lineup in lineups.tables:
            with sitting_at(playing.open_table(club, number).pk) as sitting:
                for seat, player_id in enumerate(lineup):
                    if player_id is None:
                        sitting.seat_bot(seat, Level.CLUB)
                    else:
                        sitting.seat_player(seat, player_id)


def schedule(owner: Member, when: Schedule | None) -> None:
    with acting(owner, as_owner=True) as club:
        if when == club.schedule:
            return
        club.night_day = club.night_time = club.unannounced_night = None
        if when:
            club.night_day, club.night_time = when.day, when.at
            club.night_zone, club.weekly = when.zone, when.weekly
            club.unannounced_night = when.next_after(timezone.now())
        club.save()


def announce_due() -> None:
    """Announce the nights that are near. One that began long ago, in downtime, is passed over."""
    now = timezone.now()
    due = Club.objects.filter(unannounced_night__lte=now + ANNOUNCED_BEFORE)
    for club_id, start in due.values_list("pk", "unannounced_night"):
        with suppress(Refused), locked(club_id) as club:
            if start and club.schedule and club.unannounced_night == start:
                club.unannounced_night = club.schedule.next_after(max(start, now))
                club.save()
                if now < start + ANNOUNCED_BEFORE:
                    news.tell(club, news.NIGHT_SOON, club.members.values_list("player", flat=True))
