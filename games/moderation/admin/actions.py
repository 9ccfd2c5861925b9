"""The base class of everything that a moderator does: asked, confirmed, done and logged."""

from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from django import forms
from django.contrib.admin.models import CHANGE, LogEntry
from django.db.models import Model
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from accounts.models import Player
from games.moderation.admin.links import address_of
from games.moderation.services import may_act_on

Subject = TypeVar("Subject", bound=Model)


@dataclass
class ModeratorAction(Generic[Subject]):
    """One thing that one moderator does to one object."""

    slug: ClassVar[str]
    label: ClassVar[str]
    right: ClassVar[str]
    warning: ClassVar[str]
    """What will happen, for the page that asks for confirmation."""
    form_class: ClassVar[type[forms.Form]] = forms.Form
    target_field: ClassVar[str] = ""

    subject: Subject
    moderator: Player

    def perform(self, form: forms.Form) -> str:
        """Call a service. Returns what was done, for the moderator and for the log."""
        raise NotImplementedError

    @property
    def target(self) -> Player | None:
        """The player who is acted on, if the subject's `target_field` names one."""
        return getattr(self.subject, self.target_field) if self.target_field else None

    @property
    def applies(self) -> bool:
        """Whether the subject is in a state to have this done."""
        return True

    @property
    def version(self) -> str:
        """What the moderator is deciding about. A form drawn for another version does nothing."""
        return ""

    @property
    def own_game(self) -> bool:
        """Whether the moderator's own result is at stake, which bars even a superuser."""
        return False

    @property
    def permitted(self) -> bool:
        target = self.target
        if target is not None and not may_act_on(self.moderator, target):
            return False
        return self.moderator.has_perm(f"moderation.{self.right}")

    @property
    def address(self) -> str:
        return address_of(self.subject, self.slug)

    def form(self, answers: QueryDict | None = None) -> forms.Form:
        return self.form_class(answers)

    def afterwards(self, request: HttpRequest) -> HttpResponse:
        return redirect(address_of(self.subject))

    def log(self, subject: Model, done: str) -> None:
        LogEntry.objects.log_actions(self.moderator.pk, [subject], CHANGE, done)
