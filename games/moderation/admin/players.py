"""The admin's pages of players: mute, ban, rename and recover."""

from typing import Any, ClassVar

from django import forms
from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.formats import date_format

from accounts import names
from accounts import services as accounts
from accounts.models import Player, Sanction
from accounts.viewer import BRAND_NEW_FOR
from games.moderation import services
from games.moderation.admin.actions import ModeratorAction
from games.moderation.admin.base import ModerationAdmin
from games.moderation.admin.filters import one_of
from games.moderation.forms import LEAVERS_LOSS, LENGTHS, NameForm, SanctionForm

RECENT = 20


class PlayerAction(ModeratorAction[Player]):
    @property
    def target(self) -> Player:
        return self.subject


class SanctionPlayer(PlayerAction):
    right = "sanction_player"
    form_class = SanctionForm
    done: ClassVar[str]

    @property
    def version(self) -> str:
        return str(self.subject.sanctions.filter(kind=self.slug).count())

    def perform(self, form: forms.Form) -> str:
        reason, length = form.cleaned_data["reason"], form.cleaned_data["length"]
        services.restrain(self.subject, self.slug, reason, LENGTHS[length], self.moderator)
        return f"{self.done} {self.subject} ({length.lower()}). Reason: {reason}"


class MutePlayer(SanctionPlayer):
    slug, label, done = Sanction.Kind.MUTE.value, "Mute", "Muted"
    warning = "They can go on playing, but cannot chat at any table."


class BanPlayer(SanctionPlayer):
    slug, label, done = Sanction.Kind.BAN.value, "Ban", "Banned"
    warning = f"They lose their seat at once and cannot play. {LEAVERS_LOSS}"

    @property
    def own_game(self) -> bool:
        return services.plays_with(self.moderator, self.subject)


class ReplaceName(PlayerAction):
    slug, label, right = "rename", "Replace the name", "replace_name"
    warning = "The new name shows everywhere at once, and they are told. They keep their rating."
    form_class = NameForm

    @property
    def version(self) -> str:
        return self.subject.name

    def perform(self, form: forms.Form) -> str:
        old = self.subject.name
        new = accounts.replace_name(self.subject, form.cleaned_data["name"])
        return f"Replaced the name “{old}” with “{new}”."


class MakeRecoveryLink(PlayerAction):
    slug, label, right = "recover", "Make a recovery link", "make_recovery_link"
    warning = (
        "Whoever opens the link becomes this player, so be sure of who is asking. "
        "It works once, within two days, and cancels any earlier link."
    )

    @property
    def own_game(self) -> bool:
        return services.plays_with(self.moderator, self.subject)

    @property
    def permitted(self) -> bool:
        return super().permitted and not (self.subject.is_staff or self.subject.is_superuser)

    def perform(self, form: forms.Form) -> str:
        self.path = accounts.recovery_link(self.subject)
        return f"Made a recovery link for {self.subject}."

    def afterwards(self, request: HttpRequest) -> HttpResponse:
        # Shown here and nowhere else: a message would put it in a cookie, and the log is kept.
        context = {"title": f"Recovery link for {self.subject}", "action": self}
        context |= admin.site.each_context(request)
        return TemplateResponse(request, "admin/moderation/recovery.html", context)


def _under(kind: Sanction.Kind) -> Exists:
    return Exists(Sanction.objects.in_force().filter(player=OuterRef("pk"), kind=kind))


@admin.register(Player)
class PlayerAdmin(ModerationAdmin[Player]):
    label, position = "Players", 3
    purpose = "Mute or ban somebody, replace an offensive name, or make a recovery link."
    moderator_actions = (MutePlayer, BanPlayer, ReplaceName, MakeRecoveryLink)

    list_display = ("name", "standing", "joined", "last_seen")
    list_filter = (
        one_of(
            "standing",
            {
                "Muted": Q(muted=True),
                "Banned": Q(banned=True),
                "Brand-new": lambda: Q(created_at__gt=timezone.now() - BRAND_NEW_FOR),
                "Staff": Q(is_staff=True),
            },
        ),
    )
    search_fields = ("name",)
    search_help_text = "Any part of a name."
    fields = ("name", "standing", "joined", "last_seen")
    change_form_template = "admin/moderation/player.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        players = super().get_queryset(request)
        return players.annotate(muted=_under(Sanction.Kind.MUTE), banned=_under(Sanction.Kind.BAN))

    def matching(self, term: str) -> Q:
        # The folded name also finds one that is dressed up in odd letters.
        return super().matching(term) | Q(username__contains=names.fold(term))

    def details(self, request: HttpRequest, subject: Player) -> dict[str, Any]:
        return {
            "seats": subject.seats.select_related("table"),
            "sanctions": subject.sanctions.order_by("-pk")[:RECENT],
            "reports": subject.reports.order_by("-pk")[:RECENT],
            "chat": subject.messages.select_related("player").order_by("-pk")[:RECENT][::-1],
        }

    def standing(self, player: Any) -> str:
        marks = {"Banned": player.banned, "Muted": player.muted, "Staff": player.is_staff}
        return ", ".join(mark for mark, applies in marks.items() if applies) or "In good standing"

    @admin.display(ordering="created_at")
    def joined(self, player: Player) -> str:
        return date_format(timezone.localtime(player.created_at), "DATETIME_FORMAT")

    @admin.display(ordering="last_seen_at")
    def last_seen(self, player: Player) -> str:
        return date_format(timezone.localtime(player.last_seen_at))
