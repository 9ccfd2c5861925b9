"""The admin's queue of players' reports."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Case, F, Q, When
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from games.chat.models import Report
from games.moderation import services
from games.moderation.admin.actions import ModeratorAction
from games.moderation.admin.base import ModerationAdmin, moderator_of
from games.moderation.admin.filters import one_of
from games.moderation.admin.links import link_column, link_to
from games.moderation.forms import VerdictForm

EARLIER = 10


class SettleReport(ModeratorAction[Report]):
    slug, label, right = "settle", "Settle the report", "settle_report"
    target_field = "accused"
    warning = "Your decision takes effect at once, and the report leaves the queue."

    @property
    def applies(self) -> bool:
        return self.subject.settled_at is None

    def form(self, answers: QueryDict | None = None) -> forms.Form:
        report = self.subject
        reason = "" if report.reason == Report.Reason.OTHER else report.get_reason_display()
        initial = {"reason": reason, "hide": report.reason == Report.Reason.CHAT}
        return VerdictForm(answers, initial=initial)

    def perform(self, form: forms.Form) -> str:
        assert isinstance(form, VerdictForm)
        verdict = form.verdict
        settled = services.settle(self.subject, verdict, self.moderator)
        done = f"Settled the report about {self.subject.accused_name}: "
        done += Report.Outcome(verdict.outcome).label.lower()
        if verdict.outcome in (Report.Outcome.MUTED, Report.Outcome.BANNED):
            done += f" ({form.cleaned_data['length'].lower()}; reason: {verdict.reason})"
        if verdict.hide and verdict.outcome != Report.Outcome.HIDDEN:
            done += ", and messages hidden"
        for subject in (*settled[1:], self.subject.accused):
            self.log(subject, f"{done}.")
        return f"{done}."

    def afterwards(self, request: HttpRequest) -> HttpResponse:
        return redirect(f"{reverse('admin:chat_report_changelist')}?state=waiting")


@admin.register(Report)
class ReportAdmin(ModerationAdmin[Report]):
    label, position = "Reports", 1
    purpose = "Read what players have reported, with the chat in context, and settle it."
    moderator_actions = (SettleReport,)

    list_display = ("about", "reason", "reported_by", "created_at", "state")
    list_filter = (
        one_of("state", {"Waiting": Q(settled_at=None), "Settled": Q(settled_at__isnull=False)}),
        one_of("reason", {each.name.title(): Q(reason=each) for each in Report.Reason}),
    )
    list_select_related = ("reporter", "settled_by")
    search_fields = ("accused_name", "accused__name", "reporter__name")
    search_help_text = "The name of either player."
    # Those that wait come first, the oldest on top; then the settled, the newest on top.
    ordering = (Case(When(settled_at=None, then="created_at")).asc(nulls_last=True), F("pk").desc())
    fields = ("player", "reason", "their_note", "reported_by", "created_at", "where", "state")
    reported_by = link_column("reporter", "Reported by", "A deleted account")
    change_form_template = "admin/moderation/report.html"

    def details(self, request: HttpRequest, subject: Report) -> dict[str, Any]:
        settle = SettleReport(subject, moderator_of(request))
        return {
            "quotes": subject.quotes.select_related("player", "message").order_by("pk"),
            "sanctions": subject.accused.sanctions.order_by("-pk")[:EARLIER],
            "reports": subject.accused.reports.exclude(pk=subject.pk).order_by("-pk")[:EARLIER],
            "echoes": subject.echoes().count(),
            "settle": settle,
            "form": settle.form(),
        }

    def about(self, report: Report) -> str:
        return report.accused_name

    def player(self, report: Report) -> str:
        if report.accused.name == report.accused_name:
            return link_to(report.accused)
        return format_html("{}, who was then “{}”", link_to(report.accused), report.accused_name)

    @admin.display(description="Reporter’s note")
    def their_note(self, report: Report) -> str:
        return report.note or "–"

    def where(self, report: Report) -> str:
        if report.conversation:
            return link_to(report.conversation.holder)
        table, match = link_to(report.table, "No table"), link_to(report.match, "no match")
        return format_html("{} · {}", table, match)

    def state(self, report: Report) -> str:
        if report.settled_at is None:
            return "Waiting"
        return f"{report.get_outcome_display()}, by {report.settled_by or 'a former moderator'}"
