from dataclasses import replace

import pytest
from django.urls import reverse

from accounts import services as accounts
from accounts.models import Ignore
from games.chat import services as chat
from games.chat.models import Message, Quote, Report
from games.chat.services import reports
from games.matches.refusal import Refused
from tests.cast import Party, named


@pytest.fixture
def party(db, clock, client):
    party = Party(2).start()
    chat.say_phrase(party.id, party.ids[0], "hello")
    chat.say(party.id, party.ids[1], "You donkey")
    client.force_login(party.players[0])
    return party


def address(page, player_id, table=""):
    return reverse(f"chat:{page}", args=[player_id]) + (f"?table={table}" if table else "")


def quoted(report):
    return [quote.wording for quote in report.quotes.order_by("pk")]


def test_muting_lasts_until_it_is_undone(client, party):
    other = party.ids[1]
    assert "Unmute" not in client.get(address("menu", other)).text
    client.post(address("mute", other))
    client.post(address("mute", other))
    assert "Unmute" in client.get(address("menu", other)).text
    client.post(address("unmute", other))
    assert not Ignore.objects.exists()


def test_a_block_mutes_and_the_other_player_sees_nothing_of_it(client, party):
    assert "You have blocked Kamala." in client.post(address("block", party.ids[1])).text
    assert client.get("/account/").context["viewer"].ignored == {party.ids[1]}
    client.force_login(party.players[1])
    assert "nblock" not in client.get(address("menu", party.host)).text
    client.force_login(party.players[0])
    client.post(address("unmute", party.ids[1]))
    assert not Ignore.objects.exists()


@pytest.mark.parametrize("page", ["mute", "unmute", "block", "report"])
def test_nobody_acts_on_themselves_or_without_a_name(client, party, page):
    assert client.post(address(page, party.host), {"reason": "chat"}).status_code == 403
    client.logout()
    assert client.post(address(page, party.ids[1]), {"reason": "chat"}).status_code == 403
    assert not Ignore.objects.exists()
    assert not Report.objects.exists()


def test_a_nameless_visitor_is_offered_only_the_profile(client, party):
    client.logout()
    menu = client.get(address("menu", party.host)).text
    assert "hx-post" not in menu
    assert reverse("profiles:player", args=[party.host]) in menu


@pytest.mark.parametrize("page", ["menu", "report"])
def test_an_unknown_player_is_not_found(client, party, page):
    assert client.get(address(page, 10**30)).status_code == 404


def test_a_name_stays_text_in_the_menu(client, party):
    accounts.ignore(party.host, named("<b>").pk)
    menu = client.get(address("menu", named("<b>").pk)).text
    assert "<b>" not in menu
    assert "You have muted &lt;b&gt;." in menu


@pytest.mark.parametrize("from_the_table", [True, False])
def test_a_report_has_the_match_and_the_chat_attached(client, party, from_the_table):
    page = address("report", party.ids[1], party.code if from_the_table else "")
    assert "Thank you" in client.post(page, {"reason": "chat", "note": "Again!"}).text
    report = Report.objects.get()
    assert (report.table_id, report.match, report.note) == (party.id, party.match, "Again!")
    assert quoted(report) == ["Hello!", "You donkey"]


def test_a_stranger_is_reported_without_a_table_that_they_were_never_at(client, party):
    client.post(address("report", named("Ruwan").pk, party.code), {"reason": "name"})
    report = Report.objects.get()
    assert (report.accused_name, report.table, report.match) == ("Ruwan", None, None)
    assert quoted(report) == []


def test_the_accuseds_words_are_attached_even_when_others_have_said_much_since(party, clock):
    Message.objects.bulk_create(
        Message(table_id=party.id, player_id=party.host, text=str(n), at=clock.now)
        for n in range(60)
    )
    assert quoted(chat.report(*party.players, "chat"))[:2] == ["You donkey", "10"]


@pytest.mark.parametrize(
    "answers",
    [{}, {"reason": "x"}, {"reason": "chat", "note": "\0"}, {"reason": "chat", "note": "x" * 501}],
)
def test_a_bad_report_is_shown_again_with_its_error(client, party, answers):
    assert "errorlist" in client.post(address("report", party.ids[1]), answers).text
    assert not Report.objects.exists()


def test_the_same_report_is_not_filed_twice_and_its_note_is_not_lost(client, party):
    client.post(address("report", party.ids[1]), {"reason": "chat"})
    page = client.post(address("report", party.ids[1]), {"reason": "chat", "note": "More"}).text
    assert "already reported" in page
    assert "More</textarea>" in page
    assert Report.objects.count() == 1


def test_a_player_may_send_five_reports_an_hour(party, clock):
    for number in range(5):
        chat.report(party.players[0], named(f"Rogue {number}"), "name")
    with pytest.raises(Refused, match="many reports"):
        chat.report(*party.players, "chat")
    clock.tick(hours=1)
    chat.report(*party.players, "chat")


def test_fresh_names_at_one_address_share_a_limit(party, monkeypatch):
    monkeypatch.setattr(
        reports, "REPORTS_FROM_ADDRESS", replace(reports.REPORTS_FROM_ADDRESS, times=3)
    )
    for number in range(3):
        chat.report(named(f"Fresh {number}"), party.players[1], "name", address="10.0.0.1")
    with pytest.raises(Refused, match="many reports"):
        chat.report(*party.players, "chat", address="10.0.0.1")
    chat.report(*party.players, "chat", address="10.0.0.2")


def test_a_report_outlasts_the_chat_and_the_table(party, clock):
    report = chat.report(*party.players, "chat")
    clock.tick(days=400)
    assert chat.clear_old_chat() == 2
    party.row.delete()
    assert quoted(Report.objects.get(pk=report.pk)) == ["Hello!", "You donkey"]


def test_a_settled_report_is_kept_for_a_year(party, clock):
    chat.close_report(chat.report(*party.players, "chat"), "dismissed", named("Ruwan"))
    clock.tick(days=365)
    chat.clear_old_chat()
    assert Report.objects.exists()
    clock.tick(1)
    chat.clear_old_chat()
    assert not Report.objects.exists()


def test_a_deleted_account_takes_its_words_even_out_of_reports(party):
    chat.report(*party.players, "chat")
    accounts.delete_player(party.players[0])
    assert [each.text for each in (*Message.objects.all(), *Quote.objects.all())] == [
        "You donkey"
    ] * 2
    assert Report.objects.get().reporter is None
