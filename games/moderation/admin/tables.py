"""The admin's pages of tables: remove a player, abort a match, close."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, QueryDict

from accounts.models import Player
from games.matches.lineup import occupants
from games.moderation.admin.actions import ModeratorAction
from games.moderation.admin.base import ModerationAdmin
from games.moderation.admin.filters import one_of
from games.moderation.admin.links import link_column
from games.moderation.admin.matches import score_of
from games.moderation.forms import LEAVERS_LOSS, SeatedPlayerForm
from games.moderation.services import may_act_on
from games.tables.models import Seat, Status, Table
from games.tables.places import PLACES
from games.tables.services import oversight

RECENT_MESSAGES = 200
KINDS = {
    "friends": "Invite-only",
    "computer": "Against the computer",
    **{kind: kind.capitalize() for kind in ("listed", "boards", "club", "tournament")},
}
_SEATED = Q(Exists(Seat.objects.filter(table=OuterRef("pk"), player__isnull=False)))


class TableAction(ModeratorAction[Table]):
    @property
    def version(self) -> str:
        return str(self.subject.match_id)

    @property
    def own_game(self) -> bool:
        table, hers = self.subject, Q(player=self.moderator)
        match = table.match if table.status == Status.PLAYING else None
        # Having left the match, she could still be spared its loss.
        return table.seats.filter(hers).exists() or bool(match and match.participants.filter(hers))


class RemovePlayer(TableAction):
    slug, label, right = "remove", "Remove a player", "remove_player"
    warning = f"They cannot sit here again. {LEAVERS_LOSS}"

    @property
    def removable(self) -> list[Player]:
        seated = [seat.player for seat in self.subject.seats.all() if seat.player]
        return [player for player in seated if may_act_on(self.moderator, player)]

    @property
    def applies(self) -> bool:
        return bool(self.removable)

    def form(self, answers: QueryDict | None = None) -> forms.Form:
        return SeatedPlayerForm(answers, among=self.removable)

    def perform(self, form: forms.Form) -> str:
        player = next(each for each in self.removable if each.pk == form.cleaned_data["player"])
        oversight.remove_player(self.subject.pk, player.pk)
        return f"Removed {player} from the table."


class AbortMatch(TableAction):
    slug, label, right = "abort", "Abort the match", "abort_match"
    warning = "The match ends now, unrated. The players may start another."

    @property
    def applies(self) -> bool:
        return self.subject.status == Status.PLAYING

    def perform(self, form: forms.Form) -> str:
        oversight.abort(self.subject.pk)
        return "Aborted the match. It is not rated."


class CloseTable(TableAction):
    slug, label, right = "close", "Close the table", "close_table"
    warning = (
        "Everybody loses their seat, a match in play ends unrated, and the link stops working. "
        "This cannot be undone."
    )

    @property
    def applies(self) -> bool:
        return self.subject.status != Status.CLOSED

    def perform(self, form: forms.Form) -> str:
        oversight.close(self.subject.pk)
        return "Closed the table."


@admin.register(Table)
class TableAdmin(ModerationAdmin[Table]):
    label, position = "Tables", 2
    purpose = "See the seats, score and chat. Remove a player, abort a match or close a table."
    moderator_actions = (RemovePlayer, AbortMatch, CloseTable)

    list_display = ("__str__", "status", "kind", "seated", "changed_at")
    list_filter = (
        one_of("status", {status.label: Q(status=status) for status in Status}),
        one_of("kind", {label: Q(stored_terms__kind=kind) for kind, label in KINDS.items()}),
        one_of("people", {"Somebody is seated": _SEATED, "Empty": ~_SEATED}),
    )
    search_fields = ("code",)
    search_help_text = "A table’s name, code or link, or the name of a seated player."
    ordering = ("-changed_at",)
    fields = ("status", "kind", "hosted_by", "latest_match", "score", "created_at")
    hosted_by = link_column("host", "Host")
    latest_match = link_column("match", "Latest match", "None yet")
    change_form_template = "admin/moderation/table.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        return super().get_queryset(request).prefetch_related("seats__player")

    def matching(self, term: str) -> Q:
        code = term.strip("/").rpartition("/")[2].lower()
        places = [key for key, name in PLACES.items() if term.lower() in name.lower()]
        seats = Seat.objects.filter(player__name__icontains=term)
        return (
            super().matching(term)
            | Q(code=code)
            | Q(place__in=places)
            | Q(pk__in=seats.values("table"))
        )

    def details(self, request: HttpRequest, subject: Table) -> dict[str, Any]:
        seats = sorted(subject.seats.all(), key=lambda seat: seat.number)
        named = occupants(seats)
        chat = subject.messages.select_related("player").order_by("-pk")
        return {
            "seats": [(seat, named[seat.number]) for seat in seats],
            "chat": chat[:RECENT_MESSAGES][::-1],
        }

    def kind(self, table: Table) -> str:
        return KINDS.get(table.terms.kind, table.terms.kind.capitalize())

    def seated(self, table: Table) -> str:
        return ", ".join(seat.player.name for seat in table.seats.all() if seat.player)

    def score(self, table: Table) -> str:
        return score_of(table.match) if table.match else "–"
