import pytest

from games.chat import services as chat
from games.chat.models import Conversation, Message, Report
from games.clubs import state
from games.clubs.models import Club
from games.moderation.admin.links import address_of
from tests.clubs.family import Family


@pytest.fixture
def family(moderator):
    return Family(2)


def test_a_clubs_name_is_reported_and_replaced(client, family):
    club, table = family.club, family.play(0)
    family.post(1, "settings/", part="mine", nickname="Donkey")
    family.browsers[1].post(f"{club.invitation_url}report/")
    report = Report.objects.get()
    assert (report.accused.name, report.note) == ("Nimal", "Perera Family")
    assert address_of(club) in client.get(address_of(report)).text
    assert "Donkey" in client.get(address_of(club)).text
    client.post(address_of(club, "replace_names"))
    table.refresh_from_db()
    assert family.club.name == table.terms.home_name == f"Club {club.pk}"
    assert family.club.nicknames() == {}


def test_a_clubs_chat_is_reported_and_hidden_and_its_evidence_outlives_it(client, family):
    club = family.club
    insult = chat.say_in(club.conversation_id, family.players[1], "You donkey")
    address = f"/people/{family.ids[1]}/report/?conversation={club.conversation.code}"
    family.browsers[0].post(address, {"reason": "chat"})
    assert address_of(club) in client.get("/admin/chat/message/").text
    assert client.post(address_of(insult, "hide")).url == address_of(club)
    assert state.read(club).chat.messages == ()
    client.post(address_of(club, "close"))
    assert not Club.objects.exists()
    assert "You donkey" in client.get(address_of(Report.objects.get())).text


@pytest.mark.parametrize("in_the_club", [True, False])
def test_hiding_after_a_report_leaves_what_was_said_in_other_chats(client, family, in_the_club):
    rude, here = family.players[1], family.club.conversation
    report = chat.report(*family.players, "chat", conversation=here if in_the_club else None)
    chat.say_in(here.pk, rude, "You donkey")
    chat.say_in(Conversation.objects.create().pk, rude, "Good evening")
    client.post(address_of(report, "settle"), {"outcome": "hidden", "length": "1 day"})
    assert not Report.objects.waiting().exists()
    hidden = [each.text for each in Message.objects.filter(hidden=True)]
    assert hidden == (["You donkey"] if in_the_club else [])
