"""The admin's pages of results on boards, which can be struck and put back."""

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.duplicate.models import Scorecard
from games.duplicate.services import contests
from games.moderation.admin.actions import ModeratorAction
from games.moderation.admin.base import ModerationAdmin
from games.moderation.admin.filters import one_of


class StrikeResult(ModeratorAction[Scorecard]):
    slug, label, right = "strike", "Strike the result", "void_match"
    target_field = "player"
    warning = (
        "It loses its place, and nobody is compared with it. The player is told on the day’s "
        "page, and gets no second attempt. It can be put back."
    )
    strikes, done = True, "Struck the result."

    @property
    def applies(self) -> bool:
        return self.subject.struck != self.strikes

    @property
    def own_game(self) -> bool:
        return self.subject.player_id == self.moderator.pk

    def perform(self, form: forms.Form) -> str:
        contests.set_struck(self.subject, self.strikes)
        return self.done


class ReinstateResult(StrikeResult):
    slug, label = "reinstate", "Put the result back"
    warning = "It counts as it did before it was struck."
    strikes, done = False, "Put the result back."


@admin.register(Scorecard)
class ScorecardAdmin(ModerationAdmin[Scorecard]):
    label, position = "Boards", 6
    purpose = "Strike a result on the daily boards, or in a challenge, that was cheated."
    moderator_actions = (StrikeResult, ReinstateResult)

    list_display = ("name", "contest", "boards_played", "total", "struck", "started_at")
    list_filter = (one_of("state", {"Struck": Q(struck=True), "Standing": Q(struck=False)}),)
    search_fields = ("player__name", "contest__key")
    search_help_text = "A player’s name, or a date such as 2027-04-13."
    fields = list_display

    def get_queryset(self, request: HttpRequest) -> QuerySet[Scorecard]:
        played = super().get_queryset(request).filter(is_par=False)
        return played.select_related("player", "contest")

    def name(self, scorecard: Scorecard) -> str:
        return scorecard.player.name if scorecard.player else "A deleted account"

    def boards_played(self, scorecard: Scorecard) -> int:
        return len(scorecard.scored)
