"""Moderators' writes that reach more than one app."""

from dataclasses import dataclass
from datetime import timedelta

from django.contrib.auth.models import Group
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q

from accounts import services as accounts
from accounts.models import Player, Sanction
from games.chat import services as chat
from games.chat.models import Message, Quote, Report
from games.matches.models import Match
from games.matches.refusal import Refused
from games.moderation.models import MODERATORS
from games.tables.services import oversight

OWN_GAME = "That would touch your own game, so another moderator must decide it."


@dataclass(frozen=True)
class Verdict:
    outcome: str
    reason: str = ""
    length: timedelta | None = None  # of a mute or a ban; None is for good
    hide: bool = False


def may_act_on(moderator: Player, player: Player) -> bool:
    """Whether the moderator may act on the player. Only a superuser acts on staff."""
    return moderator.is_superuser or not (player.is_staff or player.is_superuser)


def plays_with(moderator: Player, player: Player) -> bool:
    """Whether the two are in one match now."""
    live = Match.objects.filter(ended_at=None, participants__player=moderator)
    return live.filter(participants__player=player).exists()


@transaction.atomic
def restrain(player: Player, kind: str, reason: str, length: timedelta | None, by: Player) -> None:
    """Mute, or ban. A ban also takes the player from every seat."""
    if not may_act_on(by, player):
        raise PermissionDenied
    if kind == Sanction.Kind.BAN:
        if plays_with(by, player):
            raise Refused(OWN_GAME)
        oversight.unseat_everywhere(player.pk)
    accounts.sanction(player, kind, reason, length, by)


@transaction.atomic
def settle(report: Report, verdict: Verdict, by: Player) -> list[Report]:
    """Carry out a verdict. Returns the reports that it settled: this one, and its echoes."""
    if not may_act_on(by, report.accused):
        raise PermissionDenied
    settled = [report, *report.echoes()]
    for each in settled:
        chat.close_report(each, verdict.outcome, by)
    if verdict.hide or verdict.outcome == Report.Outcome.HIDDEN:
        quoted = Quote.objects.filter(report__in=settled).values("message")
        in_this_chat = Q(pk__in=quoted) | Q(table=report.table, conversation=report.conversation)
        chat.hide(Message.objects.filter(in_this_chat, player=report.accused))
    if verdict.outcome == Report.Outcome.MUTED:
        restrain(report.accused, Sanction.Kind.MUTE, verdict.reason, verdict.length, by)
    elif verdict.outcome == Report.Outcome.BANNED:
        restrain(report.accused, Sanction.Kind.BAN, verdict.reason, verdict.length, by)
    elif verdict.outcome == Report.Outcome.RENAMED:
        accounts.replace_name(report.accused)
    return settled


@transaction.atomic
def appoint(name: str, password: str) -> Player:
    """Make a moderator. The new password logs out whoever was using the name before."""
    try:
        player = Player.objects.get_by_natural_key(name)
    except Player.DoesNotExist:
        player = accounts.create_player(name, staff=True)
    accounts.set_password(player, password)
    accounts.announce_change(player.pk, is_staff=True)
    player.groups.add(Group.objects.get(name=MODERATORS))
    return player


@transaction.atomic
def dismiss(player: Player) -> None:
    player.groups.remove(Group.objects.get(name=MODERATORS))
    accounts.announce_change(player.pk, is_staff=player.is_superuser)
