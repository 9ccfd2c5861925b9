"""One-time links that carry a name to another device."""

import hashlib
import secrets
from datetime import timedelta

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from accounts import names
from accounts.models import LoginLink, Player
from accounts.services.players import NameTaken, create_player

CLAIM_LASTS = timedelta(minutes=5)
OWN_LINK_LASTS = timedelta(minutes=30)
RECOVERY_LINK_LASTS = timedelta(days=2)


def claim_name(name: str, language: str, ticket: str) -> Player:
    """Make a player; or, when the same form comes again, find the one that it made.

    A double tap, or an answer lost on a bad connection, would otherwise leave the name taken
    by a player whose cookie never arrived. `ticket` is a secret peculiar to one drawn form.
    """
    # The colon keeps a ticket from ever serving as the address of a link.
    token = f"{ticket}:{names.fold(name)}"
    try:
        with transaction.atomic():
            player = create_player(name, language)
            if ticket:
                _keep(player, token, CLAIM_LASTS, recovery=False)
    except NameTaken:
        if claimant := player_of_link(token):
            return claimant
        raise
    return player


def make_login_link(player: Player) -> str:
    """The path of a link that the player asked for. It replaces any earlier one."""
    return _make(player, OWN_LINK_LASTS, recovery=False)


def recovery_link(player: Player) -> str:
    """The path of a link for a moderator to hand over."""
    return _make(player, RECOVERY_LINK_LASTS, recovery=True)


def cancel_own_link(player_id: int) -> None:
    """Delete the player's own login link, at logout. A moderator's recovery link stays."""
    LoginLink.objects.filter(player__pk=player_id, recovery=False).delete()


def player_of_link(token: str) -> Player | None:
    """Whom the link would log in. Looking does not use it up."""
    link = _find(token)
    return link.player if link else None


def use_login_link(token: str) -> LoginLink | None:
    """Use the link up. Of two requests at once, only the one that deletes the row gets it."""
    link = _find(token)
    if link and LoginLink.objects.filter(digest=link.digest).delete()[0]:
        return link
    return None


def _make(player: Player, lasts: timedelta, *, recovery: bool) -> str:
    if _is_privileged(player):
        raise PermissionDenied("Staff log in with their password, never by a link.")
    token = secrets.token_urlsafe(24)
    _keep(player, token, lasts, recovery=recovery)
    return reverse("accounts:link", args=[token])


def _keep(player: Player, token: str, lasts: timedelta, *, recovery: bool) -> None:
    LoginLink.objects.update_or_create(
        player=player,
        defaults={
            "digest": _digest(token),
            "recovery": recovery,
            "expires_at": timezone.now() + lasts,
        },
    )


def _find(token: str) -> LoginLink | None:
    links = LoginLink.objects.select_related("player")
    link = links.filter(digest=_digest(token), expires_at__gt=timezone.now()).first()
    # The player may have been made a moderator since the link was handed out.
    return link if link and not _is_privileged(link.player) else None


def _is_privileged(player: Player) -> bool:
    return player.is_staff or player.is_superuser


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
