"""Saying something, at a table or in a conversation."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.limits import Limit, allow
from accounts.models import Player
from accounts.viewer import Viewer, viewer_of_player
from games import broadcast
from games.chat.models import MAX_LENGTH, Conversation, Message, conversation_group
from games.chat.phrases import Phrase
from games.chat.state import restricts_new_names
from games.chat.voice import ChatRight, refusal_of, voice_of
from games.matches.refusal import Refused
from games.tables.models import Seat
from games.tables.services.locking import revising

PACE = Limit("chat", times=5, per=timedelta(seconds=10))
REPEAT_AFTER = timedelta(seconds=30)
TOO_FAST = _("You are sending messages too quickly. Wait a few seconds.")


def say(table_id: int, player_id: int, typed: str) -> Message:
    return send(table_id, Message(player_id=player_id, text=_checked(typed)))


def say_phrase(table_id: int, player_id: int, key: str) -> Message:
    return send(table_id, Message(player_id=player_id, phrase=_stock(key)))


def open_conversation() -> Conversation:
    return Conversation.objects.create()


@transaction.atomic
def say_in(conversation_id: int, player: Player, words: str, *, is_phrase: bool = False) -> Message:
    """Say something in a conversation. Its feature has checked that the player belongs there."""
    message = Message(conversation_id=conversation_id, player=player)
    message.phrase, message.text = (_stock(words), "") if is_phrase else ("", _checked(words))
    viewer = viewer_of_player(player)
    if (voice := voice_of(viewer, seated=True, restricts_new_names=False)) is not ChatRight.FULL:
        raise refusal_of(voice, viewer.mute)
    broadcast.changed(conversation_group(conversation_id))
    return _store(message)


def _checked(typed: str) -> str:
    text = names.tidy(typed)
    if not names.fold(text):
        raise Refused(_("Type a message first."))
    if len(text) > MAX_LENGTH:
        raise Refused(_("A message can have at most %(limit)d characters."), limit=MAX_LENGTH)
    return text


def _stock(key: str) -> str:
    if key not in Phrase.values:
        raise Refused(_("That is not one of the choices."))
    return key


def send(table_id: int, message: Message) -> Message:
    message.table_id = table_id
    with revising(table_id):
        _require_voice(table_id, message)
        return _store(message)


def _store(message: Message) -> Message:
    message.at = timezone.now()
    _require_restraint(message)
    message.save()
    return message


def _require_voice(table_id: int, message: Message) -> None:
    seats = Seat.objects.filter(table_id=table_id, player_id=message.player_id)
    seat = seats.select_related("player", "table").first()
    viewer = viewer_of_player(seat.player) if seat and seat.player else Viewer()
    restricted = seat is not None and restricts_new_names(seat.table.terms)
    voice = voice_of(viewer, seated=seat is not None, restricts_new_names=restricted)
    stock = message.phrase or message.nudge
    if not (voice is ChatRight.FULL or (voice is ChatRight.PHRASES and stock)):
        raise refusal_of(voice, viewer.mute)


def _require_restraint(message: Message) -> None:
    # Counting locks the player's tally, so that their messages to different tables take turns.
    if not allow(PACE, message.player_id):
        raise Refused(TOO_FAST)
    # The tally's window is fixed, and would let a burst through on either side of its end.
    recent = list(Message.objects.filter(player_id=message.player_id).order_by("-pk")[: PACE.times])
    if len(recent) == PACE.times and abs(message.at - recent[-1].at) < PACE.per:
        raise Refused(TOO_FAST)
    here = message.table_id, message.conversation_id
    last = next((each for each in recent if (each.table_id, each.conversation_id) == here), None)
    if last and _gist(last) == _gist(message) and abs(message.at - last.at) < REPEAT_AFTER:
        raise Refused(_("You have just said that."))


def _gist(message: Message) -> tuple[str, str]:
    return message.phrase, names.fold(message.text)
