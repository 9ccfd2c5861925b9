"""What pads, clubs, tables, matches and accounts ask of tournaments, and tell them."""

from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.urls import resolve
from django.utils.translation import gettext as _

from accounts import signals
from accounts.models import Player
from games.clubs.models import Club
from games.matches.models import Match
from games.matches.signals import viewing
from games.matches.terms import Terms
from games.scorepad.models import Pad
from games.scorepad.signals import handed_in, offering
from games.tables.access import entering
from games.tables.models import Table
from games.tables.signals import was_down
from games.tournaments import export
from games.tournaments.models import Tournament
from games.tournaments.services import organising, pads, refereeing


@receiver(handed_in)
def _report(pad: Pad, **kwargs: Any) -> None:
    if pad.back.startswith("/e/"):
        pads.hand_in(pad)


@receiver(offering)
def _offer_the_game(pad: Pad, player: Player | None, **kwargs: Any) -> tuple[str, str] | None:
    game = pads.game_awaiting(player.pk) if player and not pad.back else None
    if game is None or pad.rules.players != 4 or pad.used_at < game.drawn_at:
        return None
    label = _("Send the result to %(name)s") % {"name": game.tournament}
    return label, f"{game.tournament.get_absolute_url()}?pad={pad.code}#readings"


@receiver(pre_delete, sender=Club)
def _keep_strangers_out(instance: Club, **kwargs: Any) -> None:
    organising.outlive(instance)


@receiver(was_down)
def _give_the_time_back(down: timedelta, **kwargs: Any) -> None:
    refereeing.extend_time_limits(down)


@receiver(entering)
def _admit(table: Table, player_id: int | None, **kwargs: Any) -> bool:
    return _is_open(table.terms, player_id, table.seats.all())


@receiver(viewing)
def _show(match: Match, player_id: int | None, **kwargs: Any) -> bool:
    return _is_open(match.terms, player_id, match.participants.all())


def _is_open(terms: Terms, player_id: int | None, places: QuerySet[Any]) -> bool:
    """Ask the game's tournament. Once that is deleted, only those in `places` are let in."""
    if terms.kind != "tournament":
        return True
    if tournament := Tournament.objects.filter(code=resolve(terms.home).kwargs["code"]).first():
        return tournament.is_open_to(player_id)
    return player_id is not None and places.filter(player=player_id).exists()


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
