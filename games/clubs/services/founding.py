"""A club's own life: founded, named, arranged and closed."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.limits import TOO_OFTEN, Limit, allow
from accounts.models import Player
from accounts.viewer import viewer_of_player
from games.chat import services as chat
from games.clubs import presence
from games.clubs.models import Club, Member, new_invitation
from games.clubs.services.locking import acting, locked
from games.engine import Rules
from games.matches.refusal import Refused
from games.notifications.services import withdraw
from games.tables.models import Table
from games.tables.services import oversight
from games.tables.services.locking import Closed

MOST_CLUBS = 20
NEW_CLUBS = Limit("clubs", times=10, per=timedelta(days=1))


@transaction.atomic
def found(player: Player, name: str) -> Club:
    require_voice(player)
    require_room_for(player.pk)
    if not allow(NEW_CLUBS, player.pk):
        raise Refused(TOO_OFTEN)
    now = timezone.now()
    club = Club.objects.create(
        name=name,
        named_by=player,
        conversation=chat.open_conversation(),
        options=Rules().spelled_out(),
        created_at=now,
        changed_at=now,
    )
    club.members.create(player=player, owner=True, joined_at=now)
    club.seasons.create(number=1, began_at=now)
    return club


def require_voice(player: Player) -> None:
    """Refuse a muted player, since a name or a link is like a line of chat that stays."""
    if viewer_of_player(player).muted:
        raise Refused(_("You cannot choose a name or a link while you are muted."))


def require_room_for(player_id: int) -> None:
    if Member.objects.filter(player_id=player_id).count() >= MOST_CLUBS:
        raise Refused(_("You can be in at most %(limit)d clubs."), limit=MOST_CLUBS)


def describe(owner: Member, name: str, call_link: str) -> None:
    with acting(owner, as_owner=True) as club:
        require_voice(owner.player)
        if name != club.name:
            _rename(club, name, owner.player)
        club.call_link = call_link
        club.save()


def _rename(club: Club, name: str, by: Player | None) -> None:
    club.name, club.named_by = name, by
    oversight.rename_home(club.get_absolute_url(), name)


def set_rules(owner: Member, rules: Rules, turn_clock: int, bots_fill_in: bool) -> None:
    """Set the rules of the tables that open from now on."""
    with acting(owner, as_owner=True) as club:
        club.options, club.turn_clock = rules.spelled_out(), turn_clock
        club.bots_fill_in = bots_fill_in
        club.save()


def renew_invitation(owner: Member) -> None:
    with acting(owner, as_owner=True) as club:
        club.invitation = new_invitation()
        club.barred.clear()
        club.save()


def replace_names(club_id: int) -> None:
    """Take away every word that the club's members chose for it, for a moderator."""
    with locked(club_id) as club:
        _rename(club, f"Club {club.pk}", None)
        club.members.update(nickname="")
        club.call_link = ""
        club.save()
        withdraw(club.get_absolute_url())


def close_own(owner: Member) -> None:
    with acting(owner, as_owner=True) as club:
        close(club.pk)


def close(club_id: int) -> None:
    """Delete a club with its chat and tally. Each match stays, for those who played it."""
    with locked(club_id) as club:
        close_tables(presence.open_tables(club))
        withdraw(club.get_absolute_url())
        club.conversation.delete()


def close_tables(tables: QuerySet[Table]) -> None:
    """Close these tables, which sends everybody at them back to the club."""
    for table_id in sorted(set(tables.values_list("pk", flat=True))):
        with suppress(Closed):
            oversight.close(table_id)
