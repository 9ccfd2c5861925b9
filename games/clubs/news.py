"""What a club tells its members when they are not looking."""

from collections.abc import Iterable
from datetime import timedelta

from django.utils.translation import gettext_lazy as _

from games.clubs.models import Club
from games.notifications.kinds import NotificationKind
from games.notifications.services import notify

PLAYERS_NEEDED = NotificationKind(
    "club_table",
    label=_("A club table needs players"),
    wording=_("%(club)s: %(name)s is waiting for players."),
    fresh_for=timedelta(minutes=15),
)
NIGHT_SOON = NotificationKind(
    "club_night",
    label=_("A club night is about to start"),
    wording=_("%(club)s: the night is about to start."),
)
SEAT_READY = NotificationKind(
    "club_seat",
    label=_("My club table is ready"),
    wording=_("%(club)s: your table is ready."),
    fresh_for=timedelta(minutes=15),
)
RESULT_SENT = NotificationKind(
    "club_result",
    label=_("A result with real cards needs my confirmation"),
    wording=_("%(club)s: %(name)s has sent a result for you to confirm."),
)


def tell(
    club: Club, kind: NotificationKind, player_ids: Iterable[int], by: int | None = None
) -> None:
    """Notify these members, less those who have switched this club off."""
    members = club.members.filter(player__in=player_ids, notified=True)
    words = {"club": club.name}
    if by and (nickname := club.nicknames().get(by)):
        words["name"] = nickname
    told = members.values_list("player", flat=True)
    notify(kind, told, club.get_absolute_url(), by=by, once="", **words)
