import pytest

from games.chat import services as chat
from games.chat.models import Report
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
