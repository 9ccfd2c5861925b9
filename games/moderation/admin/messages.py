"""The admin's pages of chat messages, which can be hidden."""

from django import forms
from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.chat import services as chat
from games.chat.models import Message
from games.moderation.admin.actions import ModeratorAction
from games.moderation.admin.base import ModerationAdmin
from games.moderation.admin.filters import one_of
from games.moderation.admin.links import address_of, link_column


class HideMessage(ModeratorAction[Message]):
    slug, label, right = "hide", "Hide", "hide_message"
    target_field = "player"
    warning = "It disappears for everybody. Moderators can still read it."
    hides, done = True, "Hid a message by {}."

    @property
    def quotation(self) -> str:
        return f"{self.subject.player}: {self.subject.wording}"

    @property
    def applies(self) -> bool:
        return self.subject.hidden != self.hides

    def perform(self, form: forms.Form) -> str:
        (chat.hide if self.hides else chat.show)(Message.objects.filter(pk=self.subject.pk))
        return self.done.format(self.subject.player)

    def afterwards(self, request: HttpRequest) -> HttpResponse:
        return redirect(address_of(self.subject.place))


class ShowMessage(HideMessage):
    slug, label = "show", "Show again"
    warning = "Everybody there can read it again."
    hides, done = False, "Showed a message by {} again."


@admin.register(Message)
class MessageAdmin(ModerationAdmin[Message]):
    label, position = "Chat messages", 5
    purpose = "Search the chat of the last 30 days, and hide a message."
    moderator_actions = (HideMessage, ShowMessage)

    list_display = ("words", "speaker", "where", "at", "shown")
    list_filter = (one_of("visibility", {"Shown": Q(hidden=False), "Hidden": Q(hidden=True)}),)
    list_select_related = ("player", "table", "conversation")
    search_fields = ("text", "player__name", "table__code")
    search_help_text = "Words of a message, a player’s name or a table’s code."
    fields = list_display
    speaker = link_column("player", "Player")
    where = link_column("place", "Where")

    @admin.display(description="Message")
    def words(self, message: Message) -> str:
        return message.wording

    @admin.display(description="Visibility")
    def shown(self, message: Message) -> str:
        return "Hidden" if message.hidden else "Shown"
