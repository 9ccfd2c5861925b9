"""The admin's pages of score pads, whose names can be wiped."""

from django import forms
from django.contrib import admin

from games.moderation.admin.actions import ModeratorAction
from games.moderation.admin.base import ModerationAdmin
from games.scorepad import services
from games.scorepad.models import Pad


class BlankPadNames(ModeratorAction[Pad]):
    slug, label, right = "blank", "Wipe the names", "replace_name"
    warning = "They become Player 1, Player 2 and so on, for good. The score stays."

    @property
    def applies(self) -> bool:
        return any(self.subject.players)

    def perform(self, form: forms.Form) -> str:
        services.blank_names(self.subject.pk)
        return "Wiped the names."


@admin.register(Pad)
class PadAdmin(ModerationAdmin[Pad]):
    label, position = "Score pads", 8
    purpose = "Wipe offensive names from a score pad. Only those who have its link can see one."
    moderator_actions = (BlankPadNames,)

    list_display = fields = ("code", "names", "used_at")
    search_fields = ("code",)
    search_help_text = "The code that follows /pad/ in its address."

    def names(self, pad: Pad) -> str:
        return ", ".join(filter(None, pad.players))
