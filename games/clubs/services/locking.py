"""The lock of a club's writes. The order is the club, then its tables, then its members' rows."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games import broadcast
from games.clubs.models import Club, Member
from games.matches.refusal import Refused

OWNERS_ONLY = _("Only an owner of the club can do that.")


@contextmanager
def locked(club_id: int) -> Iterator[Club]:
    with transaction.atomic():
        if not Club.objects.filter(pk=club_id).update(changed_at=timezone.now()):
            raise Refused(_("This club is closed."))
        club = Club.objects.get(pk=club_id)
        redraw(club)
        yield club


@contextmanager
def acting(member: Member, *, as_owner: bool = False) -> Iterator[Club]:
    """Lock the member's club and check their rights, which may have changed since the read."""
    with locked(member.club_id) as club:
        if as_owner and not member_of(club, member.player_id).owner:
            raise Refused(OWNERS_ONLY)
        member_of(club, member.player_id)
        yield club


def member_of(club: Club, player_id: int) -> Member:
    if member := club.members.filter(player_id=player_id).first():
        return member
    raise Refused(_("That player is not in this club."))


def redraw(club: Club) -> None:
    broadcast.changed(club.group)
