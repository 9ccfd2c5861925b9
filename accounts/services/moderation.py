"""Mutes, bans, blocks, replaced names and the site's settings."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import Ignore, Player, Sanction, SiteSettings
from accounts.services.players import NameTaken, announce_change, rename
from games import broadcast


@transaction.atomic
def sanction(
    player: Player, kind: str, reason: str, length: timedelta | None, by: Player | None = None
) -> Sanction:
    """Mute or ban `player`; with no `length`, for good."""
    made = Sanction.objects.create(
        player=player,
        kind=Sanction.Kind(kind),
        reason=reason,
        until=None if length is None else timezone.now() + length,
        created_by=by,
    )
    announce_change(player.pk)
    return made


@transaction.atomic
def lift(sanction: Sanction) -> None:
    if sanction.lifted_at is None:
        sanction.lifted_at = timezone.now()
        sanction.save(update_fields=["lifted_at"])
        announce_change(sanction.player_id)


@transaction.atomic
def ignore(player_id: int, other_id: int) -> None:
    """Mute another player for this one. Does nothing for oneself, or for an unknown id."""
    if player_id != other_id and Player.objects.filter(pk=other_id).exists():
        Ignore.objects.get_or_create(player_id=player_id, ignored_id=other_id)
        announce_change(player_id)


@transaction.atomic
def block(player_id: int, other_id: int) -> None:
    """Mute the other player, and have Play now keep the two apart. `unignore` undoes both."""
    ignore(player_id, other_id)
    Ignore.objects.filter(player__pk=player_id, ignored__pk=other_id).update(blocked=True)


@transaction.atomic
def unignore(player_id: int, other_id: int) -> None:
    Ignore.objects.filter(player__pk=player_id, ignored__pk=other_id).delete()
    announce_change(player_id)


@transaction.atomic
def replace_name(player: Player, name: str = "") -> str:
    """Give `player` the name, or else a harmless one, and tell them so. Returns it."""
    known_as = player.renamed_from or player.name
    while True:
        try:
            rename(player, name or f"Jasmine {secrets.randbelow(1_000_000)}")
        except NameTaken:
            if name:
                raise
        else:
            Player.objects.filter(pk=player.pk).update(renamed_from=known_as)
            return player.name


def set_notice(notice: str) -> None:
    _change_site(notice=notice.strip())


def restrict_new_names(restricted: bool) -> None:
    _change_site(restrict_new_names=restricted)


def _change_site(**columns: str | bool) -> None:
    SiteSettings.objects.update_or_create(pk=SiteSettings.ROW, defaults=columns)
    broadcast.site_changed()
