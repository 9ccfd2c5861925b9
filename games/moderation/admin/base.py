"""The base class of the admin's pages: nothing is edited, and every change is an action."""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Any, ClassVar, Generic

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from accounts.models import Player
from games.matches.refusal import Refused
from games.moderation.admin.actions import ModeratorAction, Subject
from games.moderation.admin.links import address_of
from games.moderation.services import OWN_GAME

LONGEST_SEARCH = 200

if TYPE_CHECKING:
    GenericModelAdmin = admin.ModelAdmin
else:

    class GenericModelAdmin(admin.ModelAdmin, Generic[Subject]):
        """`ModelAdmin` with a type parameter, which otherwise only the stubs give it."""


class ModerationAdmin(GenericModelAdmin[Subject]):
    """Read-only pages of one model. Name its `fields`: all of them could show a deck."""

    label: ClassVar[str]
    purpose: ClassVar[str]
    position: ClassVar[int]
    moderator_actions: ClassVar[Sequence[type[ModeratorAction[Any]]]] = ()

    actions: Any = None
    ordering: ClassVar[Any] = ("-pk",)
    list_per_page = 50
    show_facets = admin.ShowFacets.NEVER
    show_full_result_count = False
    view_on_site = False
    change_list_template = "admin/moderation/list.html"
    change_form_template = "admin/moderation/detail.html"
    object_history_template = "admin/moderation/history.html"

    def details(self, request: HttpRequest, subject: Subject) -> dict[str, Any]:
        """More context for the subject's own page."""
        return {}

    def matching(self, term: str) -> Q:
        found = [Q((f"{column}__icontains", term)) for column in self.search_fields]
        return reduce(or_, found, Q())

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Subject], search_term: str
    ) -> tuple[QuerySet[Subject], bool]:
        # One phrase of bounded length: a clause for each word can be more than SQLite will take.
        term = search_term.strip()[:LONGEST_SEARCH]
        return queryset.filter(self.matching(term)) if term else queryset, False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Subject | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Subject | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        # The stock list takes any column from the address: `?deck__startswith=AS` would tell.
        return lookup in {getattr(each, "parameter_name", None) for each in self.list_filter}

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().changelist_view(request, {"title": self.label, "section": self})

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return super().history_view(request, object_id, {"section": self})

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        subject = context["original"]
        actions = [kind(subject, moderator_of(request)) for kind in self.moderator_actions]
        context.update(
            self.details(request, subject),
            title=str(subject),
            subtitle=None,
            section=self,
            offered=[action for action in actions if action.permitted and action.applies],
        )
        return super().render_change_form(request, context, *args, **kwargs)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.action_view)
        prefix = f"{self.opts.app_label}_{self.opts.model_name}"
        actions = [
            path(f"<int:pk>/{kind.slug}/", view, {"kind": kind}, f"{prefix}_{kind.slug}")
            for kind in self.moderator_actions
        ]
        return [*actions, *super().get_urls()]

    def action_view(
        self, request: HttpRequest, pk: int, kind: type[ModeratorAction[Any]]
    ) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        subject = self.get_object(request, str(pk))
        if subject is None:
            raise Http404
        action = kind(subject, moderator_of(request))
        if not action.permitted:
            raise PermissionDenied
        if action.own_game:
            messages.error(request, OWN_GAME)
            return redirect(address_of(subject))
        if not action.applies or request.POST.get("version", action.version) != action.version:
            messages.warning(request, "That no longer applies, so nothing was done.")
            return redirect(address_of(subject))
        form = action.form(request.POST if request.method == "POST" else None)
        if form.is_valid() and (done := _carry_out(action, form)):
            messages.success(request, done)
            return action.afterwards(request)
        context = {
            **self.admin_site.each_context(request),
            "title": f"{action.label}: {subject}",
            "section": self,
            "opts": self.opts,
            "original": subject,
            "action": action,
            "form": form,
        }
        return TemplateResponse(request, "admin/moderation/confirm.html", context)


def moderator_of(request: HttpRequest) -> Player:
    if not isinstance(request.user, Player):
        raise PermissionDenied
    return request.user


def _carry_out(action: ModeratorAction[Any], form: forms.Form) -> str | None:
    """Perform the action and log it, in one transaction. A refusal goes on the form."""
    try:
        with transaction.atomic():
            done = action.perform(form)
            action.log(action.subject, done)
    except Refused as refusal:
        form.add_error(None, str(refusal))
    except ValidationError as error:
        form.add_error(None, error)
    else:
        return done
    return None
