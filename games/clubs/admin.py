"""The admin's pages of clubs, whose names can be replaced, and which can be closed."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.chat.state import RECENT_MESSAGES
from games.clubs import presence
from games.clubs.models import Club
from games.clubs.services import founding
from games.moderation.admin.actions import ModeratorAction
from games.moderation.admin.base import ModerationAdmin
from games.moderation.admin.links import link_column


class ClubAction(ModeratorAction[Club]):
    target_field = "named_by"


class ReplaceClubNames(ClubAction):
    slug, label, right = "replace_names", "Replace its names", "replace_name"
    warning = "The club gets a plain name, and loses its nicknames and the link to its call."

    def perform(self, form: forms.Form) -> str:
        founding.replace_names(self.subject.pk)
        return f"Replaced the names of the club “{self.subject}”."


class CloseClub(ClubAction):
    slug, label, right = "close", "Close the club", "close_table"
    warning = "Its tables close, and its chat and tally are deleted. This cannot be undone."

    @property
    def own_game(self) -> bool:
        hers = Q(shares__player=self.moderator) | Q(match__participants__player=self.moderator)
        seated = presence.open_tables(self.subject).filter(seats__player=self.moderator)
        return seated.exists() or self.subject.matches.filter(hers).exists()

    def perform(self, form: forms.Form) -> str:
        founding.close(self.subject.pk)
        return f"Closed the club “{self.subject}”."

    def afterwards(self, request: HttpRequest) -> HttpResponse:
        return redirect("admin:clubs_club_changelist")


@admin.register(Club)
class ClubAdmin(ModerationAdmin[Club]):
    label, position = "Clubs", 6
    purpose = "Read a club’s names and chat, replace the names, or close it."
    moderator_actions = (ReplaceClubNames, CloseClub)

    list_display = ("name", "namer", "created_at")
    list_select_related = ("named_by",)
    search_fields = ("name", "code")
    search_help_text = "A club’s name or code."
    fields = (*list_display, "call_link")
    namer = link_column("named_by", "Named by")
    change_form_template = "admin/clubs/club.html"

    def details(self, request: HttpRequest, subject: Club) -> dict[str, Any]:
        chat = subject.conversation.messages.select_related("player").order_by("-pk")
        return {
            "members": subject.members.select_related("player").order_by("-owner", "pk"),
            "chat": chat[:RECENT_MESSAGES][::-1],
        }
