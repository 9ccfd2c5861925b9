"""Gives a player a name, if nobody has it or one that looks like it."""

import hashlib
import random
from itertools import islice

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import lookalikes, names
from accounts.models import HeldName, Player

SUGGESTIONS = 3


class NameTaken(ValidationError):
    def __init__(self, name: str) -> None:
        holder = _holders(name).first()
        if holder and holder.username != names.fold(name):
            message = _("That looks too much like the name %(name)s.") % {"name": holder.name}
        else:
            message = _("Somebody already has that name.")
        super().__init__(message, code="taken")
        self.holder = holder.name if holder else ""
        self.suggestions = _free_names_like(name)


def save_name(player: Player, typed: str) -> None:
    name = names.checked(typed)
    ranked = not names.is_generic(name)
    if not player.is_staff and lookalikes.sounds_official(name):
        raise ValidationError(_("That name could pass for the site’s staff. Please pick another."))
    if ranked and not _is_free(name, player.pk):
        raise NameTaken(name)
    columns = {
        "name": name,
        "username": names.fold(name) if ranked else None,
        "skeleton": lookalikes.skeleton(name) if ranked else None,
        "ranked": ranked,
    }
    try:
        with transaction.atomic():
            if player.pk:
                Player.objects.filter(pk=player.pk).update(**columns)
            for column, value in columns.items():
                setattr(player, column, value)
            if not player.pk:
                player.save()
    except IntegrityError:
        raise NameTaken(name) from None


def hold_name(player: Player) -> None:
    """Keep a leaving player's name from use until their last mute or ban would have ended."""
    for sanction in player.sanctions.in_force() if player.ranked else ():
        HeldName.objects.create(
            digest=_digest(lookalikes.skeleton(player.name)), until=sanction.until
        )


def release_held_names() -> None:
    HeldName.objects.filter(until__lte=timezone.now()).delete()


def _holders(name: str) -> QuerySet[Player]:
    alike = Q(username=names.fold(name)) | Q(skeleton__in=lookalikes.skeletons(name))
    # Of old look-alikes only the first has a skeleton, so the exact name is the one without.
    return Player.objects.filter(alike).order_by(F("skeleton").asc(nulls_first=True))


def _is_free(name: str, player_id: int | None = None) -> bool:
    held = HeldName.objects.filter(digest__in=map(_digest, lookalikes.skeletons(name)))
    return not (
        any(holder.pk != player_id for holder in _holders(name))
        or held.exclude(until__lte=timezone.now()).exists()
    )


def _free_names_like(name: str) -> list[str]:
    numbers = [*range(2, 10), *random.sample(range(10, 10_000), 12)]
    return list(islice(filter(_is_free, (names.numbered(name, n) for n in numbers)), SUGGESTIONS))


def _digest(skeleton: str) -> str:
    return hashlib.sha256(skeleton.encode()).hexdigest()
