"""The admin's pages of tournaments: take one off the list, replace its name, or delete it."""

from django import forms
from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html, format_html_join

from games.moderation.admin.actions import ModeratorAction
from games.moderation.admin.base import ModerationAdmin
from games.moderation.admin.filters import one_of
from games.moderation.admin.links import link_to
from games.tournaments.models import Tournament
from games.tournaments.services import organising


class TournamentAction(ModeratorAction[Tournament]):
    target_field = "organiser"


class UnlistTournament(TournamentAction):
    slug, label, right = "unlist", "Unlist it, and replace its name", "replace_name"
    warning = "It goes on, for those who have its link."

    def perform(self, form: forms.Form) -> str:
        name = f"Tournament {self.subject.pk}"
        organising.unlist(self.subject.pk, name)
        return f"Unlisted the tournament, and named it {name}."


class DeleteTournament(TournamentAction):
    slug, label, right = "remove", "Delete the tournament", "close_table"
    warning = (
        "Its entries and results go, and its games in play end unrated. This cannot be undone."
    )

    @property
    def own_game(self) -> bool:
        return self.subject.competitors.filter(player=self.moderator).exists()

    def perform(self, form: forms.Form) -> str:
        organising.delete(self.subject.pk)
        return "Deleted the tournament."

    def afterwards(self, request: HttpRequest) -> HttpResponse:
        return redirect("admin:tournaments_tournament_changelist")


@admin.register(Tournament)
class TournamentAdmin(ModerationAdmin[Tournament]):
    label, position = "Tournaments", 3
    purpose = "See the organisers and the entries. Unlist, rename or delete a tournament."
    moderator_actions = (UnlistTournament, DeleteTournament)

    list_display = ("name", "format", "cards", "listed", "finished", "changed_at")
    list_filter = (one_of("kind", {"Listed": Q(listed=True), "Unlisted": Q(listed=False)}),)
    search_fields = ("name", "code", "organiser__name")
    search_help_text = "A tournament’s name or code, or its organiser’s name."
    ordering = ("-changed_at",)
    fields = ("page", "format", "cards", "listed", "finished", "organisers", "entries")

    def page(self, tournament: Tournament) -> str:
        return format_html('<a href="{0}">{0}</a>', tournament.get_absolute_url())

    def organisers(self, tournament: Tournament) -> str:
        people = [tournament.organiser, *tournament.helpers.all()]
        return format_html_join(", ", "{}", ((link_to(each),) for each in people))

    def entries(self, tournament: Tournament) -> str:
        return "\n".join(map(str, tournament.pairs.prefetch_related("competitors"))) or "–"
