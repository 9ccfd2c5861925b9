"""Joining and leaving a club, and a member's standing in it."""

from contextlib import suppress

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts import services as accounts
from games.clubs import presence
from games.clubs.models import MOST_MEMBERS, Attendance, Club, Member
from games.clubs.services import founding
from games.clubs.services.locking import acting, locked, member_of, redraw
from games.matches.refusal import NOT_NOW, Refused
from games.notifications.services import withdraw
from games.tables.models import Worker
from games.tables.services import locking as tables
from games.tables.services import seating

STALE_INVITATION = _("This invitation no longer works. Ask a member for a new one.")


def join(invitation: str, player_id: int) -> Club:
    invited = Club.objects.filter(invitation=invitation).exclude(barred=player_id)
    if (found := invited.first()) is None:
        raise Refused(STALE_INVITATION)
    with locked(found.pk) as club:
        if not invited.exists():
            raise Refused(STALE_INVITATION)
        if not club.members.filter(player_id=player_id).exists():
            if club.members.count() >= MOST_MEMBERS:
                raise Refused(_("This club is full: it has %(limit)d members."), limit=MOST_MEMBERS)
            founding.require_room_for(player_id)
            club.members.create(player_id=player_id, joined_at=timezone.now())
        return club


def choose(member: Member, nickname: str, notified: bool) -> None:
    with acting(member) as club:
        if nickname and nickname != member.nickname:
            founding.require_voice(member.player)
            others = club.members.exclude(pk=member.pk).select_related("player")
            if names.fold(nickname) in {names.fold(other.name) for other in others}:
                raise Refused(_("Somebody in this club already goes by that name."))
        for table in presence.open_tables(club).filter(seats__player=member.player).order_by("pk"):
            tables.redraw(table.pk)
        club.members.filter(pk=member.pk).update(nickname=nickname, notified=notified)


def set_owner(owner: Member, player_id: int, is_owner: bool) -> None:
    with acting(owner, as_owner=True) as club:
        club.members.filter(pk=member_of(club, player_id).pk).update(owner=is_owner)
        if not club.members.filter(owner=True).exists():
            raise Refused(_("A club needs an owner. Make somebody else one first."))


def remove(owner: Member, player_id: int) -> None:
    """Remove a member, and bar them from coming back by the invitation."""
    with acting(owner, as_owner=True) as club:
        if player_id == owner.player_id:
            raise Refused(NOT_NOW)
        _part(club, member_of(club, player_id))
        club.barred.add(player_id)


def leave(member: Member) -> None:
    with acting(member) as club:
        _part(club, member)


def _part(club: Club, member: Member) -> None:
    """Take a member out. The longest-standing succeeds the last owner; an empty club closes."""
    player_id = member.player_id
    theirs = Q(seats__player=player_id) | Q(visits__player=player_id)
    for table in presence.open_tables(club).filter(theirs).distinct().order_by("pk"):
        with suppress(tables.Closed):
            seating.leave(table.pk, player_id)
    member.delete()
    withdraw(club.get_absolute_url(), player_id)
    accounts.announce_change(player_id)
    if heir := club.members.order_by("-owner", "pk").first():
        club.members.filter(pk=heir.pk).update(owner=True)
    else:
        founding.close(club.pk)


def arrive(member: Member, worker: str) -> int:
    """Record that a member's socket is open. Returns the id that `depart` needs."""
    attendance = Attendance.objects.create(member_id=member.pk, worker=worker)
    redraw(member.club)
    return attendance.pk


def depart(club: Club, attendance_id: int) -> None:
    Attendance.objects.filter(pk=attendance_id).delete()
    redraw(club)


def forget_dead_sockets() -> int:
    return Attendance.objects.exclude(worker__in=Worker.objects.values("pk")).delete()[0]
