"""What tournaments do when a pad is handed in, a club closes, or an account changes."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from accounts import signals
from accounts.models import Player
from games.clubs.models import Club
from games.scorepad.models import Pad
from games.scorepad.signals import handed_in
from games.tournaments import export
from games.tournaments.models import Tournament
from games.tournaments.services import organising, pads


@receiver(handed_in)
def _report(pad: Pad, **kwargs: Any) -> None:
    if pad.back.startswith("/e/"):
        pads.hand_in(pad)


@receiver(pre_delete, sender=Club)
def _keep_strangers_out(instance: Club, **kwargs: Any) -> None:
    Tournament.objects.filter(club=instance).update(closed=True)


@receiver(signals.renamed)
def _show_the_new_name(player: Player, **kwargs: Any) -> None:
    organising.rename_player(player, player.name)


@receiver(signals.deleting)
def _forget(player: Player, **kwargs: Any) -> None:
    organising.rename_player(player, "")
    organising.pass_on(player)


@receiver(signals.exporting)
def _export(player: Player, **kwargs: Any) -> dict[str, Any]:
    return {"tournaments": export.of_player(player)}
