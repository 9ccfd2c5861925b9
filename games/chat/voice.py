"""Who may say what. The page and the server's check both ask here."""

from enum import StrEnum

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.viewer import ActiveSanction, Viewer
from games.matches.refusal import Refused


class ChatRight(StrEnum):
    FULL = "full"
    PHRASES = "phrases"
    MUTED = "muted"
    SPECTATOR = "spectator"


def voice_of(viewer: Viewer, *, seated: bool, restricts_new_names: bool) -> ChatRight:
    if not seated or viewer.banned:
        return ChatRight.SPECTATOR
    if viewer.muted:
        return ChatRight.MUTED
    return ChatRight.PHRASES if restricts_new_names and viewer.brand_new else ChatRight.FULL


def refusal_of(voice: ChatRight, mute: ActiveSanction | None) -> Refused:
    """Why somebody without a full voice cannot type a message."""
    if voice is ChatRight.PHRASES:
        return Refused(_("For now, new names can send only stock phrases at public tables."))
    if voice is not ChatRight.MUTED or mute is None:
        return Refused(_("Only seated players can chat."))
    if mute.until is None:
        return Refused(
            _("A moderator has muted you, with no end date. Reason: %(why)s"), why=mute.reason
        )
    return Refused(
        _("A moderator has muted you until %(until)s, Sri Lanka time. Reason: %(why)s"),
        until=f"{timezone.localtime(mute.until):%Y-%m-%d %H:%M}",
        why=mute.reason,
    )
