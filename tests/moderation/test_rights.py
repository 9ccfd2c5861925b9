import io

import pytest
from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.core.management import CommandError, call_command
from django.urls import reverse

from accounts import services as accounts
from accounts.models import LoginLink, Player, SiteSettings
from games import days
from games.chat import services as chat
from games.chat.models import Message
from games.clubs.services import founding
from games.duplicate.services import contests
from games.engine import Rules
from games.matches.models import Match
from games.moderation.admin.links import address_of
from games.moderation.models import MODERATORS
from games.scorepad.services import open_pad
from games.tables.services import oversight
from tests.cast import named

ANSWERS = {"reason": "Abuse", "length": "1 day", "outcome": "banned"}
ACTIONS = {
    ("pad", "blank"): "replace_name",
    ("player", "mute"): "sanction_player",
    ("player", "ban"): "sanction_player",
    ("player", "rename"): "replace_name",
    ("player", "recover"): "make_recovery_link",
    ("club", "replace_names"): "replace_name",
    ("club", "close"): "close_table",
    ("sanction", "lift"): "lift_sanction",
    ("message", "hide"): "hide_message",
    ("message", "show"): "hide_message",
    ("report", "settle"): "settle_report",
    ("scorecard", "strike"): "void_match",
    ("scorecard", "reinstate"): "void_match",
    ("table", "remove"): "remove_player",
    ("table", "abort"): "abort_match",
    ("table", "close"): "close_table",
    ("match", "void"): "void_match",
    ("match", "restore"): "void_match",
    ("tournament", "unlist"): "replace_name",
    ("tournament", "remove"): "close_table",
}


@pytest.fixture
def subjects(party):
    return {
        "club": founding.found(party.rude, "Donkeys"),
        "pad": open_pad(Rules(), ["Donkey"] * 4),
        "player": party.rude,
        "sanction": accounts.sanction(party.rude, "mute", "Abuse", None),
        "message": party.insult,
        "report": chat.report(*party.players, "chat"),
        "scorecard": contests.daily(days.today()).scorecards.create(
            player=party.rude, started_at=party.row.created_at
        ),
        "table": party.row,
        "match": party.match,
        "tournament": party.rude.tournaments.create(name="Donkey Cup", format="swiss"),
    }


def withdraw(codename):
    permissions = Group.objects.get(name=MODERATORS).permissions
    permissions.remove(permissions.get(codename=codename))


def promote(player, **rank):
    Player.objects.filter(pk=player.pk).update(**rank)


def test_moderators_may_look_and_do_each_action_and_edit_only_the_notice(moderator):
    sections = admin.site._registry
    assert {
        (m._meta.model_name, d.slug) for m in sections for d in sections[m].moderator_actions
    } == {*ACTIONS}
    assert moderator.get_all_permissions() == {
        *(f"moderation.{right}" for right in ACTIONS.values()),
        *(f"{model._meta.app_label}.view_{model._meta.model_name}" for model in sections),
        "accounts.change_sitesettings",
    }


@pytest.mark.parametrize(("kind", "action"), ACTIONS)
def test_each_action_needs_its_right(client, subjects, party, kind, action):
    if action == "show":
        chat.hide(Message.objects.filter(pk=party.insult.pk))
    contests.set_struck(subjects["scorecard"], action == "reinstate")
    if kind == "match":
        oversight.abort(party.id)
        Match.objects.update(voided=action == "restore")
    page = address_of(subjects[kind], action)
    assert client.get(page).status_code == 200
    assert page in client.get(address_of(subjects[kind])).text
    withdraw(ACTIONS[kind, action])
    assert client.post(page, ANSWERS).status_code == 403
    assert page not in client.get(address_of(subjects[kind])).text
    assert not LogEntry.objects.exists()


def test_each_list_and_page_needs_its_right(client, subjects):
    for kind, subject in subjects.items():
        withdraw(f"view_{kind}")
        assert client.get(address_of(subject)).status_code == 403
        assert client.get(f"/admin/{subject._meta.app_label}/{kind}/").status_code == 403
    withdraw("view_logentry")
    assert client.get(reverse("admin:admin_logentry_changelist")).status_code == 403


def test_the_notice_needs_its_rights(client, moderator):
    page = address_of(SiteSettings.current())
    withdraw("change_sitesettings")
    assert client.post(page, {"notice": "Hello"}).status_code == 403
    withdraw("view_sitesettings")
    assert client.get(page).status_code == 403


def test_a_player_is_sent_to_the_login_page(client, subjects, party):
    client.force_login(party.players[0])
    for kind, action in ACTIONS:
        assert client.post(address_of(subjects[kind], action), ANSWERS).url.startswith(
            "/admin/login"
        )
    assert not LogEntry.objects.exists()


def test_a_moderator_cannot_act_on_staff(client, subjects, party):
    promote(party.rude, is_staff=True)
    for kind, action in ACTIONS:
        if kind not in ("table", "match", "pad"):
            assert client.post(address_of(subjects[kind], action), ANSWERS).status_code == 403
    refused = client.post(address_of(party.row, "remove"), {"player": party.rude.pk})
    assert "errorlist" in refused.text
    assert not LogEntry.objects.exists()


def test_a_superuser_may_mute_staff_but_gets_no_link_to_their_account(client, party, moderator):
    promote(moderator, is_superuser=True)
    promote(party.rude, is_staff=True)
    assert client.post(address_of(party.rude, "mute"), ANSWERS).status_code == 302
    assert client.post(address_of(party.rude, "recover")).status_code == 403
    assert not LoginLink.objects.exists()


@pytest.mark.parametrize("superuser", [False, True])
def test_nobody_edits_adds_or_deletes_anything_or_grants_rights(
    client, subjects, moderator, superuser
):
    promote(moderator, is_superuser=superuser)
    for kind, subject in subjects.items():
        assert client.post(address_of(subject), {"is_staff": "on"}).status_code == 403
        assert client.get(address_of(subject, "delete")).status_code == 403
        assert client.get(f"/admin/{subject._meta.app_label}/{kind}/add/").status_code == 403
    for absent in ("auth/group", "ratings/rating", "matches/entry"):
        assert client.get(f"/admin/{absent}/").status_code == 404


@pytest.fixture
def make_moderator(db, monkeypatch):
    def make_moderator(*arguments, password="jasmine veranda"):
        monkeypatch.setattr("sys.stdin", io.StringIO(f"{password}\n"))
        call_command("make_moderator", *arguments, stdout=io.StringIO())

    return make_moderator


def test_one_command_makes_a_moderator_and_unmakes_one(client, make_moderator):
    make_moderator("මාලිනී")
    client.post("/admin/login/", {"username": "මාලිනී", "password": "jasmine veranda"})
    assert "Open the report queue" in client.get("/admin/").text
    make_moderator("මාලිනී", "--revoke")
    assert client.get("/admin/").status_code == 302
    assert not named("මාලිනී").get_all_permissions()


def test_whoever_held_the_name_does_not_inherit_the_rights(client, make_moderator):
    client.force_login(named("Malini"))
    make_moderator("malini")
    assert named("Malini").is_staff
    assert client.get("/admin/").status_code == 302


@pytest.mark.parametrize(
    ("arguments", "password", "why"),
    [
        (["Malini"], "short", "too short"),
        (["Guest"], "jasmine veranda", "name of your own"),
        ([" "], "jasmine veranda", "Type a name"),
        (["Malini", "--revoke"], "", "No moderator"),
    ],
)
def test_the_command_refuses_and_leaves_nothing_behind(make_moderator, arguments, password, why):
    with pytest.raises(CommandError, match=why):
        make_moderator(*arguments, password=password)
    assert not Player.objects.exists()


def test_a_moderator_changes_their_password_where_players_do(client, moderator):
    answer = client.post(reverse("admin:password_change"), {"new_password1": "1"})
    assert answer.url == reverse("accounts:settings")
