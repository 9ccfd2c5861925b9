from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection

from accounts import services as accounts
from accounts.models import Sanction
from games.chat import services as chat
from games.chat import state
from games.chat.models import Message
from games.matches.refusal import Refused
from games.tables.services import oversight, seating
from tests.cast import Party, named


@pytest.fixture
def party(db, clock):
    return Party(2)


def history(party):
    return [each.text or each.phrase for each in state.read(party.table).messages]


def test_a_message_raises_the_revision_and_stays_in_the_history(party):
    before = party.row.revision
    chat.say(party.id, party.host, "  Ayubowan,\n all ")
    chat.say_phrase(party.id, party.ids[1], "hello")
    assert history(party) == ["Ayubowan, all", "hello"]
    assert party.row.revision == before + 2


@pytest.mark.parametrize("text", ["ශ්‍රී ලංකා", "வணக்கம்", "<b>&amp;", "👨‍👩‍👧", "x" * 200])
def test_text_is_stored_as_typed(party, text):
    assert chat.say(party.id, party.host, text).text == text


def test_characters_that_would_disturb_the_page_are_dropped(party):
    assert chat.say(party.id, party.host, "a\0b\ud800c\u202ed").text == "abcd"


@pytest.mark.parametrize(
    ("text", "why"),
    [("x" * 201, "at most 200"), ("", "Type a message"), (" \u200d\u3164\n", "Type a message")],
)
def test_an_empty_or_long_message_is_refused(party, text, why):
    with pytest.raises(Refused, match=why):
        chat.say(party.id, party.host, text)
    assert history(party) == []


def test_an_unknown_phrase_is_refused(party):
    with pytest.raises(Refused, match="not one of the choices"):
        chat.say_phrase(party.id, party.host, "<b>")


def test_no_ten_seconds_hold_six_messages(party, clock):
    chat.say(party.id, party.host, "first")
    clock.tick(9)
    for text in "abcd":
        chat.say(party.id, party.host, text)
    with pytest.raises(Refused, match="too quickly"):
        chat.say_phrase(party.id, party.host, "aiyo")
    chat.say(party.id, party.ids[1], "somebody else may")
    clock.tick(1)
    chat.say(party.id, party.host, "the first has aged out")
    with pytest.raises(Refused, match="too quickly"):
        chat.say(party.id, party.host, "but the others have not")


def test_the_limit_holds_for_messages_sent_at_once_to_two_tables(transactional_db, clock):
    tables, player = [Party(1).id, Party(1).id], named("Nimal").pk

    def send(number):
        try:
            return bool(chat.say(tables[number % 2], player, f"message {number}"))
        except Refused:
            return False
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as threads:
        assert sum(threads.map(send, range(12))) == Message.objects.count() == 5


def test_an_immediate_repeat_is_refused_however_it_is_dressed(party, clock):
    chat.say(party.id, party.host, "Come on")
    with pytest.raises(Refused, match="just said"):
        chat.say(party.id, party.host, "COME  on")
    chat.say(party.id, party.ids[1], "Come on")
    clock.tick(30)
    chat.say(party.id, party.host, "Come on")
    chat.say_phrase(party.id, party.host, "aiyo")
    with pytest.raises(Refused, match="just said"):
        chat.say_phrase(party.id, party.host, "aiyo")


def test_spectators_and_leavers_cannot_write(party):
    seating.leave(party.id, party.ids[1])
    for player in (named("Ruwan").pk, party.ids[1]):
        with pytest.raises(Refused, match="Only seated players"):
            chat.say(party.id, player, "psst, he has the ace")
        with pytest.raises(Refused, match="Only seated players"):
            chat.say_phrase(party.id, player, "hello")


def test_a_muted_player_is_told_why_and_until_when(party, clock):
    accounts.sanction(party.players[0], Sanction.Kind.MUTE, "100% rude", timedelta(hours=1))
    with pytest.raises(Refused, match=r"until 2027-04-13 18:30, Sri Lanka time. Reason: 100% rude"):
        chat.say_phrase(party.id, party.host, "hello")
    clock.tick(hours=1)
    chat.say(party.id, party.host, "Sorry")
    assert history(party) == ["Sorry"]


def test_the_switch_keeps_new_names_to_phrases_at_listed_tables_for_a_day(party, clock):
    listed = Party(1, listed=True)
    chat.say(listed.id, listed.host, "before the switch")
    chat.restrict_new_names(True)
    with pytest.raises(Refused, match="only stock phrases"):
        chat.say(listed.id, listed.host, "me again")
    chat.say_phrase(listed.id, listed.host, "hello")
    chat.say(party.id, party.host, "among friends")
    clock.tick(days=1)
    chat.say(listed.id, listed.host, "a day old")
    assert history(listed) == ["before the switch", "hello", "a day old"]


def test_nothing_can_be_said_at_a_closed_table(party):
    oversight.close(party.id)
    with pytest.raises(Refused, match="closed"):
        chat.say(party.id, party.host, "anybody?")


def test_the_history_is_the_latest_fifty(party, clock):
    Message.objects.bulk_create(
        Message(table_id=party.id, player_id=party.host, text=str(n), at=clock.now)
        for n in range(60)
    )
    assert history(party) == [str(n) for n in range(10, 60)]


def test_old_chat_is_cleared(party, clock):
    chat.say(party.id, party.host, "old")
    clock.tick(days=30, seconds=1)
    chat.say(party.id, party.host, "new")
    assert chat.clear_old_chat() == 1
    assert history(party) == ["new"]


@pytest.mark.parametrize("change", [accounts.delete_player, accounts.replace_name])
def test_a_table_is_redrawn_when_somebody_who_spoke_there_is_renamed_or_deleted(party, change):
    chat.say(party.id, party.ids[1], "Goodbye")
    seating.leave(party.id, party.ids[1])
    before = party.row.revision
    change(party.players[1])
    assert party.row.revision > before
    assert "Kamala" not in [each.name for each in state.read(party.table).messages]
