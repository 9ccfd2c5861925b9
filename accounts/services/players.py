"""Creates, changes and deletes players."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import names, signals
from accounts.models import TABLE_DEFAULTS_VERSION, LoginLink, Player, Sanction
from accounts.preferences import Preferences
from accounts.services.naming import NameTaken as NameTaken
from accounts.services.naming import hold_name, release_held_names, save_name
from games import broadcast

UNUSED_FOR = timedelta(days=90)


def create_player(name: str, language: str = "", *, staff: bool = False) -> Player:
    """Make a player. An unusable name raises `ValidationError`, and a taken one `NameTaken`."""
    player = Player(language=language, is_staff=staff)
    player.set_unusable_password()
    save_name(player, name)
    return player


@transaction.atomic
def rename(player: Player, name: str) -> None:
    if player.has_usable_password() and names.is_generic(name):
        raise ValidationError(_("A password needs a name of your own, not a shared one."))
    save_name(player, name)
    announce_change(player.pk, renamed_from="")
    signals.renamed.send(Player, player=player)


@transaction.atomic
def set_password(player: Player, password: str, request: HttpRequest | None = None) -> None:
    """Set the password, logging out every session that is not then given the new auth hash."""
    if player.username is None:
        raise ValidationError(_("A password needs a name of your own, not a shared one."))
    player.set_password(password)
    LoginLink.objects.filter(player=player).delete()
    announce_change(player.pk, password=player.password)
    signals.password_changed.send(Player, player=player, request=request)


def set_language(player_id: int, language: str) -> None:
    announce_change(player_id, language=language)


def set_preferences(player_id: int, preferences: Preferences) -> None:
    announce_change(player_id, preferences=preferences.to_json())


@transaction.atomic
def change_preferences(player_id: int, changes: dict[str, Any]) -> None:
    """Set some preferences, and keep the others as they are stored."""
    stored = Player.objects.select_for_update().get(pk=player_id).preferences
    set_preferences(player_id, replace(Preferences.from_json(stored), **changes))


def announce_change(player_id: int, **columns: Any) -> None:
    """Save `columns`, and have the player's open sockets look at who they serve again."""
    Player.objects.filter(pk=player_id).update(changed_at=timezone.now(), **columns)
    broadcast.player_changed(player_id)


def remember_table(player_id: int, choice: dict[str, Any]) -> None:
    stored = {"version": TABLE_DEFAULTS_VERSION, **choice}
    Player.objects.filter(pk=player_id).update(table_defaults=stored)


def note_finished_match(player_ids: Iterable[int]) -> None:
    newcomers = Player.objects.filter(pk__in=list(player_ids), has_played=False)
    for player_id in newcomers.order_by("pk").values_list("pk", flat=True):
        announce_change(player_id, has_played=True)


def note_offer_to_keep_name(player_id: int) -> None:
    Player.objects.filter(pk=player_id).update(offered_keeping=True)


def note_visit(player_id: int) -> None:
    Player.objects.filter(pk=player_id).update(last_seen_at=timezone.now())


@transaction.atomic
def delete_player(player: Player) -> None:
    player_id = player.pk
    signals.deleting.send(Player, player=player)
    hold_name(player)
    player.delete()
    broadcast.player_changed(player_id)


def free_unused_names() -> int:
    """Delete and count players who stayed away, and have nothing that they would come back to."""
    release_held_names()
    unused = Player.objects.filter(
        has_played=False,
        studies__isnull=True,
        memberships__isnull=True,
        tournaments__isnull=True,
        is_staff=False,
        last_seen_at__lte=timezone.now() - UNUSED_FOR,
    ).exclude(pk__in=Sanction.objects.in_force().values("player"))
    players = list(unused)
    for player in players:
        delete_player(player)
    return len(players)
