"""What tables, matches, score pads and accounts ask of clubs, and tell them."""

from collections.abc import Callable
from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts import signals as accounts
from accounts.models import Player
from games.clubs.models import Club, ClubMatch, Member
from games.clubs.services import membership, playing, tallying
from games.clubs.services.locking import redraw
from games.clubs.services.playing import KIND
from games.matches.models import Match
from games.matches.signals import result_changed, viewing
from games.scorepad.models import Pad
from games.scorepad.signals import offering
from games.tables.access import entering
from games.tables.models import Seat, Table
from games.tables.signals import arrived, match_started, nicknaming


def _club_of(table: Table) -> Club | None:
    return Club.objects.filter(tables__table=table).first() if table.terms.kind == KIND else None


@receiver(entering)
def _admit_only_members(table: Table, player_id: int | None, **kwargs: Any) -> bool:
    return (
        table.terms.kind != KIND or Club.objects.of(player_id).filter(tables__table=table).exists()
    )


@receiver(viewing)
def _show_only_members(match: Match, player_id: int | None, **kwargs: Any) -> bool:
    """Show a club's match to its members or, once the club has closed, to its players."""
    if match.terms.kind != KIND:
        return True
    if ClubMatch.objects.filter(match=match).exists():
        return Club.objects.of(player_id).filter(matches__match=match).exists()
    return player_id is not None and match.participants.filter(player_id=player_id).exists()


@receiver(nicknaming)
def _nicknames(table: Table, **kwargs: Any) -> dict[int, str] | None:
    club = _club_of(table)
    return club.nicknames() if club else None


@receiver(post_save, sender=Table)
def _show_the_table(instance: Table, **kwargs: Any) -> None:
    if club := _club_of(instance):
        redraw(club)


@receiver(post_save, sender=Seat)
def _call_to_a_full_table(instance: Seat, created: bool, **kwargs: Any) -> None:
    if created and (club := _club_of(instance.table)) and playing.is_full(instance.table):
        playing.call(club, instance.table)


@receiver(arrived)
def _stop_calling(table_id: int, player_id: int, **kwargs: Any) -> None:
    playing.end_call(table_id, player_id)


@receiver(match_started)
def _begin_a_club_match(table: Table, **kwargs: Any) -> None:
    if club := _club_of(table):
        tallying.await_result(club, table.match)
        playing.call(club, table)


@receiver(result_changed)
def _count(match_id: int, **kwargs: Any) -> None:
    tallying.count_ended(match_id)


@receiver(offering)
def _offer_the_tally(pad: Pad, player: Player | None, **kwargs: Any) -> tuple[str, str] | None:
    club = Club.objects.of(player.pk if player else None).order_by("-changed_at").first()
    if club is None or pad.rules.players != 4:
        return None
    return _("Add to my club’s tally"), reverse("clubs:pad", args=[club.code, pad.code])


@receiver(accounts.deleting)
def _leave_their_clubs(player: Player, **kwargs: Any) -> None:
    for member in Member.objects.filter(player=player).order_by("club_id"):
        membership.leave(member)


@receiver(accounts.exporting)
def _export(player: Player, absolute: Callable[[str], str], **kwargs: Any) -> dict[str, Any]:
    shares = player.club_shares.order_by("pk").values_list(
        "of__match__key", "of__ended_at", "won", "tokens", "conceded", "kapothis"
    )
    columns = ("match", "ended_at", "won", "tokens", "conceded", "kapothis")
    return {
        "clubs": [
            {
                "name": member.club.name,
                "address": absolute(member.club.get_absolute_url()),
                "nickname": member.nickname,
                "owner": member.owner,
                "notified": member.notified,
                "joined_at": member.joined_at,
            }
            for member in player.memberships.select_related("club").order_by("pk")
        ],
        "club_results": [dict(zip(columns, share, strict=True)) for share in shares],
    }
