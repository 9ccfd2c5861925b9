"""One player's complaint about another, with its evidence."""

from datetime import timedelta

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.limits import Limit, allow
from accounts.models import Player
from accounts.viewer import viewer_of_player
from games.chat.models import Conversation, Message, Quote, Report
from games.matches.models import Match
from games.matches.refusal import NOT_NOW, Refused
from games.notifications.kinds import NotificationKind
from games.notifications.services import notify
from games.tables.models import Table

REPORTS = Limit("reports", times=5, per=timedelta(hours=1))
# A stream of fresh names must not flood the queue, but a whole campus may share one address.
REPORTS_FROM_ADDRESS = Limit("reports-from-address", times=60, per=timedelta(hours=1))
QUOTED = 50
QUOTED_OF_THE_ACCUSED = 10
NEW_REPORT = NotificationKind(
    "report",
    label=_("A player makes a report"),
    wording=_("A new report is waiting for a moderator."),
    fresh_for=timedelta(days=1),
    staff_only=True,
)


@transaction.atomic
def report(
    reporter: Player,
    accused: Player,
    reason: str,
    note: str = "",
    *,
    table: Table | None = None,
    address: str = "",
    conversation: Conversation | None = None,
) -> Report:
    """File a report. With no place given that the accused has been in, attach their last table."""
    if reporter == accused:
        raise Refused(NOT_NOW)
    if viewer_of_player(reporter).banned:
        raise Refused(_("You cannot report anybody while you are banned."))
    if not (allow(REPORTS, reporter.pk) and allow(REPORTS_FROM_ADDRESS, address)):
        raise Refused(_("You have sent many reports. Please try again later."))
    table, match = (None, None) if conversation else _scene(reporter, accused, table)
    place = conversation or table
    same = {
        "reporter": reporter,
        "accused": accused,
        "reason": reason,
        "table": table,
        "conversation": conversation,
    }
    if Report.objects.waiting().filter(**same).exists():
        raise Refused(_("You have already reported this. A moderator will look at it."))
    made = Report.objects.create(
        **same,
        accused_name=accused.name,
        note=names.tidy(note)[: Report.NOTE_LENGTH],
        match=match,
        created_at=timezone.now(),
    )
    Quote.objects.bulk_create(
        Quote(
            report=made,
            message=each,
            player_id=each.player_id,
            text=each.text,
            phrase=each.phrase,
            at=each.at,
        )
        for each in (_evidence(place, accused) if place else [])
    )
    moderators = Player.objects.filter(is_staff=True).exclude(pk__in=[reporter.pk, accused.pk])
    page = reverse("admin:chat_report_change", args=[made.pk])
    notify(NEW_REPORT, moderators.values_list("pk", flat=True), page)
    return made


def close_report(report: Report, outcome: str, by: Player) -> None:
    """Mark a report settled. Of two moderators who do so at once, the second is refused."""
    waiting = Report.objects.waiting().filter(pk=report.pk)
    if not waiting.update(outcome=outcome, settled_at=timezone.now(), settled_by=by):
        raise Refused("This report has already been settled.")


def _scene(
    reporter: Player, accused: Player, table: Table | None
) -> tuple[Table | None, Match | None]:
    played = Match.objects.filter(participants__player=accused)
    if not (table and table.notices.filter(player=accused).exists()):
        table = _last_shared_table(reporter, accused)
    if table and (match := played.filter(tables=table).first()):
        return table, match
    return table, played.filter(participants__player=reporter).order_by("-pk").first()


def _last_shared_table(one: Player, other: Player) -> Table | None:
    # Sitting down leaves a notice, which outlasts the seat.
    shared = Table.objects.filter(notices__player=one).filter(notices__player=other)
    return shared.order_by("-changed_at", "-pk").first()


def _evidence(place: Table | Conversation, accused: Player) -> list[Message]:
    """The recent chat, and the accused's last words even if others have said much since."""
    latest = place.messages.order_by("-pk")
    both = {*latest[:QUOTED], *latest.filter(player=accused)[:QUOTED_OF_THE_ACCUSED]}
    return sorted(both, key=lambda each: each.pk)
