import re
from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from accounts import services as accounts
from accounts.models import Sanction, SiteSettings
from accounts.viewer import viewer_of_player
from games.chat import services as chat
from games.chat import state
from games.chat.models import Report
from games.moderation.admin.links import address_of
from games.tables.models import Status
from ratings import services as ratings
from ratings.models import Performance, Rating
from tests.cast import Party, named

A_DAY = {"reason": "Abuse", "length": "1 day"}


@pytest.fixture
def do(client):
    def do(subject, action, **answers):
        assert client.get(address_of(subject, action)).status_code == 200
        return client.post(address_of(subject, action), answers, follow=True)

    return do


def logged():
    return list(LogEntry.objects.order_by("pk").values_list("change_message", flat=True))


def shown(party):
    return [each.text for each in state.read(party.table).messages]


def test_a_mute_has_a_reason_and_a_length_and_can_be_lifted(do, party, clock, moderator):
    do(party.rude, "mute", **A_DAY)
    mute = viewer_of_player(party.rude).mute
    assert (mute.reason, mute.until) == ("Abuse", clock.now + timedelta(days=1))
    assert Sanction.objects.get().created_by == moderator
    do(Sanction.objects.get(), "lift")
    assert not viewer_of_player(party.rude).muted
    assert logged() == ["Muted Kamala (1 day). Reason: Abuse", "Lifted the mute of Kamala."]


def test_a_ban_takes_the_player_from_their_seat(do, party):
    do(party.rude, "ban", reason="Abuse", length="For good")
    assert viewer_of_player(party.rude).ban.until is None
    assert "Kamala" not in party.names()
    assert party.row.status == Status.PLAYING


@pytest.mark.parametrize(
    "wrong", [{"reason": " "}, {"reason": "\0"}, {"reason": "x" * 201}, {"length": "9" * 30}]
)
def test_a_bad_answer_is_asked_again(do, party, wrong):
    assert "errorlist" in do(party.rude, "ban", **A_DAY | wrong).text
    assert not Sanction.objects.exists()
    assert logged() == []


def test_a_name_is_replaced_by_a_harmless_one_or_a_chosen_one(do, party):
    do(party.rude, "rename")
    assert party.names()[1].startswith("Jasmine")
    assert "already has that name" in do(party.rude, "rename", name="nimal").text
    do(party.rude, "rename", name="Kumari")
    assert party.names()[1] == "Kumari"
    assert len(logged()) == 2


def test_a_recovery_link_logs_the_player_in_and_is_not_in_the_log(do, party):
    link = re.search(r'readonly value="([^"]+)"', do(party.rude, "recover").text)[1]
    phone = Client()
    phone.post(link)
    assert phone.session["_auth_user_id"] == str(party.rude.pk)
    assert logged() == ["Made a recovery link for Kamala."]


def test_a_message_is_hidden_and_shown_again(do, party):
    do(party.insult, "hide")
    assert shown(party) == ["Good evening"]
    do(party.insult, "show")
    assert shown(party) == ["Good evening", "You donkey"]
    assert len(logged()) == 2


def test_a_player_is_removed_a_match_aborted_and_a_table_closed(do, party):
    do(party.row, "remove", player=party.rude.pk)
    assert party.table.removed == {party.rude.pk}
    do(party.row, "abort")
    assert (party.match.ending, party.match.unrated) == ("aborted", "aborted")
    do(party.row, "close")
    assert party.row.status == Status.CLOSED
    assert len(logged()) == 3


def test_an_action_that_no_longer_applies_does_nothing(do, client, party):
    do(party.row, "abort")
    assert "no longer applies" in client.post(address_of(party.row, "abort"), follow=True).text
    assert len(logged()) == 1


def test_a_void_match_no_longer_counts(do, client, moderator):
    party = Party(2, rules={"players": 2}).start()
    assert "no longer applies" in client.post(address_of(party.match, "void"), follow=True).text
    match = party.play_out()
    ratings.catch_up()
    assert "Rating 1500 →" in client.get(address_of(match)).text
    do(match, "void")
    ratings.catch_up()
    assert party.match.voided
    assert not Performance.objects.filter(after__isnull=False).exists()
    assert len(logged()) == 1


def test_a_restored_match_leaves_every_rating_as_it_was(do, client, moderator):
    party = Party(2, rules={"players": 2}).start()
    first = party.play_out()
    ratings.catch_up()
    standings = Rating.objects.order_by("player").values_list("player", "points", "board_points")
    rated = list(standings.all())
    assert len(rated) == 2
    assert "no longer applies" in client.post(address_of(first, "restore"), follow=True).text
    for action in ("void", "restore"):
        do(first, action)
        ratings.catch_up()
    assert not party.match.voided
    assert list(standings.all()) == rated
    assert logged()[1].startswith("Restored the match")


def test_a_players_page_offers_to_lift_only_what_is_in_force(do, client, party):
    mute = accounts.sanction(party.rude, "mute", "Abuse", None)
    assert address_of(mute, "lift") in client.get(address_of(party.rude)).text
    do(mute, "lift")
    assert address_of(mute, "lift") not in client.get(address_of(party.rude)).text


def test_a_live_match_leads_to_its_table(client, party):
    assert address_of(party.row) in client.get(address_of(party.match)).text


def test_the_notice_and_the_switch_are_set_and_logged(client, moderator):
    page = address_of(SiteSettings.current())
    client.post(page, {"notice": "Back at six", "restrict_new_names": "on"})
    now = SiteSettings.current()
    assert (now.notice, now.restrict_new_names) == ("Back at six", True)
    client.post(page, {"notice": "", "restrict_new_names": "on"})
    assert logged() == [
        "Kept new names to stock phrases. Set the notice: Back at six",
        "Took the notice down.",
    ]


@pytest.mark.parametrize(
    ("outcome", "sanctions", "chat_left", "keeps_name"),
    [
        ("dismissed", [], 2, True),
        ("hidden", [], 1, True),
        ("muted", ["mute"], 1, True),
        ("banned", ["ban"], 1, True),
        ("renamed", [], 1, False),
    ],
)
def test_a_report_is_settled_in_one_action(do, party, outcome, sanctions, chat_left, keeps_name):
    report = chat.report(*party.players, "chat")
    do(report, "settle", outcome=outcome, hide="on", **A_DAY)
    report.refresh_from_db()
    assert (report.outcome, report.settled_by.name) == (outcome, "Malini")
    assert [each.kind for each in party.rude.sanctions.all()] == sanctions
    assert len(shown(party)) == chat_left
    assert (report.accused.name == "Kamala") == keeps_name
    assert logged()[0].startswith("Settled the report about Kamala")


def test_a_verdict_of_mute_needs_a_reason(do, party):
    report = chat.report(*party.players, "chat")
    assert "needs a reason" in do(report, "settle", outcome="muted", length="1 day").text
    assert Report.objects.waiting().exists()


def test_reports_of_the_same_thing_are_settled_together(do, party):
    first = chat.report(*party.players, "chat")
    chat.report(named("Ruwan"), party.rude, "chat", table=party.row)
    other = chat.report(*party.players, "name")
    do(first, "settle", outcome="muted", **A_DAY)
    assert list(Report.objects.waiting()) == [other]
    assert Sanction.objects.count() == 1


def test_reports_without_a_table_are_settled_one_by_one(do, party):
    first, second = [chat.report(each, named("Rogue"), "other") for each in party.players]
    do(first, "settle", outcome="dismissed", length="1 day")
    assert list(Report.objects.waiting()) == [second]


def test_a_mute_that_has_run_out_cannot_be_lifted(client, party, clock):
    mute = accounts.sanction(party.rude, "mute", "Abuse", timedelta(hours=1))
    clock.tick(hours=1)
    assert "no longer applies" in client.post(address_of(mute, "lift"), follow=True).text
