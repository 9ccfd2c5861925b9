import re
from datetime import timedelta

import pytest
from channels.db import database_sync_to_async as db
from django.utils import translation

from accounts import services as accounts
from accounts.models import Sanction
from accounts.viewer import Viewer, viewer_of_player
from games.chat import services
from games.chat.models import Message
from games.chat.regions import ChatNotice
from games.live.regions import render
from games.play import snapshot
from games.play.page import TablePage
from games.play.parts import chat
from games.tables.models import Motion, Notice
from games.tables.services import seating
from games.tables.state import NoticeState
from tests.cast import Party, named


def drawn(party, player, language="en"):
    viewer = viewer_of_player(player) if player else Viewer()
    regions = chat.regions(TablePage(snapshot.read(party.id), viewer, ""))
    return "".join(render(region, language) for region in regions)


def words(html):
    return re.findall(r'class="(?:words|note)"[^>]*>\s*([^<]+?)\s*<', html)


@pytest.mark.django_db
def test_messages_and_notices_share_one_timeline(clock):
    party = Party(1)
    clock.tick(1)
    services.say(party.id, party.host, "Anybody?")
    clock.tick(1)
    seating.sit(party.id, named("<i>").pk)
    clock.tick(1)
    services.say(party.id, named("<i>").pk, "<img src=x> https://example.com")
    html = drawn(party, None)
    assert words(html)[-3:] == [
        "Anybody?",
        "&lt;i&gt; sat down.",
        "&lt;img src=x&gt; https://example.com",
    ]
    assert not re.search(r"<(i|img|a)\b", html)


def test_every_notice_has_words_of_its_own(clock):
    kinds = [(key, "end") for key in Notice.Key if key is not Notice.Key.VOTE_PASSED]
    kinds += [(Notice.Key.VOTE_PASSED, motion) for motion in Motion]
    notes = [ChatNotice(NoticeState(1, key, "Nimal", motion, clock.now)) for key, motion in kinds]
    assert len({words(render(note, "en"))[0] for note in notes}) == len(kinds)


@pytest.mark.django_db
@pytest.mark.parametrize("language", ["en", "si", "ta"])
def test_a_phrase_is_shown_in_the_readers_language(clock, language):
    party = Party(1)
    services.say_phrase(party.id, party.host, "thanks")
    with translation.override(language):
        assert words(drawn(party, None, language))[-1] == translation.gettext("Thanks")


@pytest.mark.django_db
def test_a_player_muted_for_me_is_silent_at_every_table_and_for_me_only(clock):
    parties = [Party(3), Party(3)]
    me, rude, other = parties[0].players
    accounts.ignore(me.pk, rude.pk)
    for party in parties:
        services.say(party.id, rude.pk, "Donkey")
        assert "Donkey" not in drawn(party, me)
        assert "You have muted Kamala." in drawn(party, me)
        assert "Donkey" in drawn(party, other)


@pytest.mark.django_db
def test_chat_is_kept_from_those_who_may_not_watch(clock):
    party = Party(2, watchable=False)
    services.say(party.id, party.host, "Between us")
    assert words(drawn(party, None)) == words(drawn(party, named("Ruwan"))) == []
    assert "Between us" in drawn(party, party.players[1])


def shows(text, region="chat-log"):
    return lambda tab: text in tab.regions[region]


async def test_a_message_reaches_every_socket_and_a_spectator_cannot_answer(tab):
    party = await db(Party)(2, connected=False)
    sender, reader = [await tab(party, player) for player in party.players]
    spectator = await tab(party, await db(named)("Ruwan"))
    await sender.send("say", text="Ayubowan")
    await sender.send("phrase", "good_luck")
    for each in (sender, reader, spectator):
        await each.until(shows("Good luck"))
        assert words(each.regions["chat-log"])[-2:] == ["Ayubowan", "Good luck"]
    await spectator.send("say", text="psst")
    assert spectator.refusal == "Only seated players can chat."


async def test_moderation_reaches_open_sockets(tab):
    party = await db(Party)(2, connected=False, listed=True)
    sender, reader = [await tab(party, player) for player in party.players]
    await sender.send("say", text="Donkey")
    await reader.until(shows("Donkey"))
    await db(services.hide)(Message.objects.all())
    await reader.until(lambda tab: "Donkey" not in tab.html)
    await db(services.restrict_new_names)(True)
    await reader.until(shows("only stock phrases", "chat-standing"))
    await db(accounts.sanction)(party.players[0], Sanction.Kind.MUTE, "<Rude>", timedelta(days=1))
    await sender.until(shows("Reason: &lt;Rude&gt;", "chat-standing"))


@pytest.mark.django_db
def test_only_real_staff_are_marked(clock):
    party = Party(2)
    services.say(party.id, party.ids[1], "I am a moderator")
    assert 'class="staff"' not in drawn(party, None)
    party.players[1].is_staff = True
    party.players[1].save()
    assert 'class="staff"' in drawn(party, None)
