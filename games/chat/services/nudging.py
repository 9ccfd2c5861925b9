"""Nudging the player whose turn it is. A nudge is a chat message, so every mute silences it."""

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games import engine
from games.chat.models import Message
from games.chat.phrases import NUDGE
from games.chat.services.talking import REPEAT_AFTER, send
from games.matches import history
from games.matches.game import Game
from games.matches.refusal import NOT_NOW, Late, Refused
from games.tables.models import Seat, Status
from games.tables.services.locking import revising


def nudge(table_id: int, player_id: int, prompt: str) -> Message:
    with revising(table_id):
        seats = Seat.objects.filter(table=table_id, player=player_id, table__status=Status.PLAYING)
        seat = seats.select_related("table__match").first()
        if seat is None or seat.table.match is None or seat.table.match.held_at:
            raise Refused(NOT_NOW)
        game = history.load(seat.table.match)
        if game.prompt != prompt:
            raise Late
        if not _waits_for_a_person(game, seat.number):
            raise Refused(NOT_NOW)
        now = timezone.now()
        nudges = Message.objects.filter(player=player_id, nudge=True)
        if nudges.filter(at__gt=now - REPEAT_AFTER, at__lte=now).exists():
            raise Refused(_("You nudged a moment ago. Give them a little longer."))
        return send(table_id, Message(player_id=player_id, text=NUDGE, nudge=True))


def _waits_for_a_person(game: Game, seat: int) -> bool:
    awaited = engine.awaited(game.state)
    people = any(not game.controls[each].bot for each in awaited)
    return people and seat not in awaited and not game.paused
