"""A score pad's result, which counts once the other pair or an owner has confirmed it."""

from collections.abc import Sequence

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.clubs import news
from games.clubs.models import Club, ClubMatch, Member
from games.clubs.services import tallying
from games.clubs.services.locking import acting, member_of
from games.matches.refusal import NOT_NOW, Refused
from games.scorepad.models import Pad

MOST_UNCONFIRMED = 20


def hand_in(member: Member, pad: Pad, seats: Sequence[int | None]) -> None:
    """Enter a pad's result. Unless an owner sends it, the other pair (or the losers) confirm."""
    with acting(member) as club:
        if pad.winner is None or pad.rules.players != 4:
            raise Refused(NOT_NOW)
        if club.matches.filter(source=pad.code).exists():
            raise Refused(_("That result has already been sent to this club."))
        is_owner = member_of(club, member.player_id).owner
        if not is_owner and club.unconfirmed().count() >= MOST_UNCONFIRMED:
            raise Refused(_("Too many results are waiting to be confirmed."))
        own_side = seats.index(member.player_id) % 2 if member.player_id in seats else pad.winner
        result = ClubMatch(club=club, source=pad.code, confirming_side=1 - own_side)
        tallying.share_out(result, seats, pad.score, seats[pad.winner :: 2], pad.kapothis)
        if is_owner:
            tallying.count(club, result, timezone.now())
        else:
            owners = club.members.filter(owner=True).values_list("player", flat=True)
            others = list(filter(None, seats[1 - own_side :: 2]))
            news.tell(club, news.RESULT_SENT, others or owners, member.player_id)


def judged_by(club: Club, member: Member) -> QuerySet[ClubMatch]:
    """The results that the member may confirm or reject. An owner may reject a counted one too."""
    if member.owner:
        return club.matches.filter(match=None)
    return club.unconfirmed().filter(
        shares__player=member.player_id, shares__side=F("confirming_side")
    )


def confirm(member: Member, result_id: int) -> None:
    with acting(member) as club:
        if not club.matches.filter(pk=result_id, pending=False).exists():
            tallying.count(club, _judged(club, member, result_id), timezone.now())


def reject(member: Member, result_id: int) -> None:
    """Throw out a result, so that its pad can be corrected and sent again."""
    with acting(member) as club:
        _judged(club, member, result_id).delete()


def _judged(club: Club, member: Member, result_id: int) -> ClubMatch:
    if result := judged_by(club, member_of(club, member.player_id)).filter(pk=result_id).first():
        return result
    raise Refused(NOT_NOW)
