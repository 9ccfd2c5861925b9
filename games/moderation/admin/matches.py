"""The admin's pages of matches, which can be voided and restored."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.matches import history
from games.matches.models import Match
from games.matches.refusal import Refused
from games.matches.signals import may_see
from games.moderation.admin.actions import ModeratorAction
from games.moderation.admin.base import ModerationAdmin
from games.moderation.admin.filters import one_of
from games.tables.models import Table
from ratings import services as ratings


def sides_of(match: Match) -> list[str]:
    named = [
        f"{each.name} (bot)" if each.level else each.name or "a deleted account"
        for each in match.lineup()
    ]
    sides = match.rules.sides
    return [" and ".join(named[side::sides]) for side in range(sides)]


def score_of(match: Match) -> str:
    """The score in words. Of a live match, that is all that leaves its state."""
    try:
        score = match.score if match.ended_at else history.load(match).state.score
    except history.BrokenLog:
        score = []
    by_side = zip(sides_of(match), score, strict=False)
    return " · ".join(f"{side}: {tokens}" for side, tokens in by_side) or "Unknown"


class VoidMatch(ModeratorAction[Match]):
    slug, label, right = "void", "Void the match", "void_match"
    warning = (
        "It stops counting for everybody who played it, and all later ratings are worked out "
        "again. Its replay stays, and it can be restored."
    )
    voids, done, needless = True, "Voided", "This match is already void."

    @property
    def own_game(self) -> bool:
        return self.subject.participants.filter(player=self.moderator).exists()

    @property
    def applies(self) -> bool:
        return self.subject.ended_at is not None and self.subject.voided != self.voids

    def perform(self, form: forms.Form) -> str:
        if not ratings.void(self.subject.pk, self.voids):
            raise Refused(self.needless)
        return f"{self.done} the match. Later ratings are being worked out again."


class RestoreMatch(VoidMatch):
    slug, label = "restore", "Restore the match"
    warning = "It counts as it did before it was voided, and later ratings are worked out again."
    voids, done, needless = False, "Restored", "This match is not void."


@admin.register(Match)
class MatchAdmin(ModerationAdmin[Match]):
    label, position = "Matches", 6
    purpose = "Look up a result, and void a match that was fixed or cheated."
    moderator_actions = (VoidMatch, RestoreMatch)

    list_display = ("who_played", "state", "result", "counts", "started_at")
    list_filter = (
        one_of(
            "state",
            {
                "In play": Q(ended_at=None),
                "On hold": Q(held_at__isnull=False),
                "Ended": Q(ended_at__isnull=False),
            },
        ),
        one_of(
            "rating",
            {
                "Rated": Q(unrated="", voided=False),
                "Not rated": ~Q(unrated=""),
                "Void": Q(voided=True),
            },
        ),
    )
    search_fields = ("key",)
    search_help_text = "A replay’s link, or a player’s name."
    fields = ("state", "score_by_side", "counts", "started_at", "ended_at")
    change_form_template = "admin/moderation/match.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return super().get_queryset(request).prefetch_related("participants__player")

    def matching(self, term: str) -> Q:
        key = term.rpartition("/m/")[2].partition("/")[0]
        played = Match.objects.filter(participants__player__name__icontains=term)
        return Q(key=key) | Q(pk__in=played)

    def details(self, request: HttpRequest, subject: Match) -> dict[str, Any]:
        places = subject.participants.select_related("player", "performance").order_by("number")
        return {
            "places": list(zip(places, subject.lineup(), strict=True)),
            "replayable": subject.ended_at and may_see(subject, request.user.pk),
            "table": Table.objects.filter(match=subject).first(),
        }

    def who_played(self, match: Match) -> str:
        return " v. ".join(sides_of(match))

    def state(self, match: Match) -> str:
        if match.ended_at:
            return f"Ended: {match.ending}"
        return "On hold" if match.held_at else "In play"

    def result(self, match: Match) -> str:
        return "–".join(str(tokens) for tokens in match.score)

    @admin.display(description="Score")
    def score_by_side(self, match: Match) -> str:
        return score_of(match)

    @admin.display(description="Rating")
    def counts(self, match: Match) -> str:
        return "Void" if match.voided else match.get_unrated_display() or "Rated"
