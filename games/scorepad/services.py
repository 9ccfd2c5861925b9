"""Every change to a score pad. Each names the revision that its scorer was looking at."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games import broadcast
from games.engine import Rules
from games.matches.refusal import NOT_NOW, Refused
from games.scorepad import signals
from games.scorepad.models import LONGEST_NAME, Pad
from games.scorepad.scoring import PadLine

MOST_DEALS = 200
KEPT = timedelta(days=90)
CHANGED = _("The pad was changed on another page, so this was not saved. Check the score first.")


def open_pad(rules: Rules, players: Sequence[str], back: str = "") -> Pad:
    """Start a pad for `players`, in order of play. It offers to send its result to `back`."""
    names = [players[seat][:LONGEST_NAME] for seat in rules.seats]
    options = rules.spelled_out()
    return Pad.objects.create(options=options, players=names, back=back, used_at=timezone.now())


def add_deal(pad_id: int, revision: int, line: PadLine) -> None:
    with _revising(pad_id, revision) as pad:
        if pad.state.over:
            raise Refused(NOT_NOW)
        if len(pad.lines) >= MOST_DEALS:
            raise Refused(_("This pad is full. Start a new one."))
        pad.written, pad.undone = [*pad.lines, line], 0


def undo(pad_id: int, revision: int) -> None:
    with _revising(pad_id, revision) as pad:
        if not pad.lines:
            raise Refused(NOT_NOW)
        pad.undone += 1


def redo(pad_id: int, revision: int) -> None:
    with _revising(pad_id, revision) as pad:
        if not pad.undone:
            raise Refused(NOT_NOW)
        pad.undone -= 1


def hand_in(pad_id: int, revision: int, player: Player | None) -> None:
    with _revising(pad_id, revision) as pad:
        if not (pad.back and pad.lines):
            raise Refused(NOT_NOW)
        signals.handed_in.send(Pad, pad=pad, player=player)


def play_again(pad_id: int) -> Pad:
    """The pad of these players' next match. Whoever asks second gets the same one."""
    with _revising(pad_id) as pad:
        if pad.back or not (pad.following or pad.state.over):
            raise Refused(NOT_NOW)
        following = pad.following = pad.following or open_pad(pad.rules, pad.players)
    return following


def blank_names(pad_id: int) -> None:
    with _revising(pad_id) as pad:
        pad.players = [""] * len(pad.players)


def clear_old_pads() -> int:
    cleared = Pad.objects.filter(used_at__lt=timezone.now() - KEPT).delete()[1]
    return cleared.get(Pad._meta.label, 0)


@contextmanager
def _revising(pad_id: int, revision: int | None = None) -> Iterator[Pad]:
    """Lock the pad by raising its revision, yield it, and save. A stale `revision` is refused."""
    row = Pad.objects.filter(pk=pad_id)
    with transaction.atomic():
        seen = row if revision is None else row.filter(revision=revision)
        if not seen.update(revision=F("revision") + 1, used_at=timezone.now()):
            raise Refused(CHANGED)
        pad = row.get()
        yield pad
        pad.save()
        broadcast.changed(pad.group)
