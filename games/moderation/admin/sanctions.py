"""The admin's pages of mutes and bans, which can be lifted."""

from django import forms
from django.contrib import admin
from django.db.models import Q
from django.utils import timezone
from django.utils.formats import date_format

from accounts import services as accounts
from accounts.models import Sanction
from accounts.viewer import ActiveSanction
from games.moderation.admin.actions import ModeratorAction
from games.moderation.admin.base import ModerationAdmin
from games.moderation.admin.filters import one_of
from games.moderation.admin.links import link_column


def in_force(sanction: Sanction) -> bool:
    return sanction.lifted_at is None and ActiveSanction(sanction.reason, sanction.until).in_force


def state_of(sanction: Sanction) -> str:
    if sanction.lifted_at:
        return "Lifted"
    if sanction.until is None:
        return "In force for good"
    until = date_format(timezone.localtime(sanction.until), "DATETIME_FORMAT")
    return f"In force until {until}" if in_force(sanction) else "Ran out"


class LiftSanction(ModeratorAction[Sanction]):
    slug, label, right = "lift", "Lift", "lift_sanction"
    target_field = "player"
    warning = "It ends now, with any other of the same kind that this player is under."

    @property
    def applies(self) -> bool:
        return in_force(self.subject)

    def perform(self, form: forms.Form) -> str:
        for each in self.subject.player.sanctions.in_force().filter(kind=self.subject.kind):
            accounts.lift(each)
        return f"Lifted the {self.subject.kind} of {self.subject.player}."


@admin.register(Sanction)
class SanctionAdmin(ModerationAdmin[Sanction]):
    label, position = "Mutes and bans", 4
    purpose = "See who is muted or banned, and lift it. To add one, find the player under Players."
    moderator_actions = (LiftSanction,)

    list_display = ("what", "reason", "state", "given_by", "created_at")
    list_filter = (
        one_of("state", {"In force": lambda: Q(pk__in=Sanction.objects.in_force())}),
        one_of("kind", {"Mutes": Q(kind=Sanction.Kind.MUTE), "Bans": Q(kind=Sanction.Kind.BAN)}),
    )
    list_select_related = ("player", "created_by")
    search_fields = ("player__name", "reason")
    search_help_text = "A player’s name, or words of the reason."
    fields = ("who", "kind", "reason", "state", "given_by", "created_at")
    who = link_column("player", "Player")
    given_by = link_column("created_by", "Given by")

    def what(self, sanction: Sanction) -> str:
        return str(sanction)

    def state(self, sanction: Sanction) -> str:
        return state_of(sanction)
