"""Ways back to a name, other tabs, and what a player is told about their own account."""

import re
from datetime import timedelta

import pytest
from django.test import Client

from accounts import services
from accounts.models import HeldName, Player
from accounts.preferences import Preferences
from games.chat import services as chat
from games.matches.refusal import Refused

NAME = "/account/name/"


def test_a_taken_name_asks_is_that_you_and_lets_nobody_in(client, kamala, who):
    page = client.post(NAME, {"name": "KamaIa", "next": "/t/abc/"}).text
    assert "Is that you?" in page
    way_back = re.search(r'href="(/account/login/\?name.*?)"', page)[1].replace("&amp;", "&")
    login = client.get(way_back).text
    assert 'value="Kamala"' in login
    assert 'value="/t/abc/"' in login
    assert who(client) is None


def test_the_name_form_of_a_second_tab_neither_fails_nor_renames(who):
    browser = Client(enforce_csrf_checks=True)
    forms = [browser.get(NAME).text.partition('class="name-form"')[2] for _ in range(2)]
    tabs = [dict(re.findall(r'hidden" name="(\w+)" value="(.*?)"', form)[:4]) for form in forms]
    browser.post(NAME, tabs[0] | {"name": "Nimal"})
    second = browser.post(NAME, tabs[1] | {"name": "Sunil"}, follow=True)
    assert "You are already here as Nimal." in second.text
    assert (who(browser), Player.objects.count()) == ("Nimal", 1)
    browser.post("/account/logout/", tabs[0])
    assert browser.post(NAME, tabs[1] | {"name": "Ruwan"}).status_code == 403


def test_logging_in_warns_only_if_the_present_name_would_be_lost(client, nimal, kamala):
    assert "This logs out Nimal" in client.get("/account/login/").text
    client.force_login(kamala)
    assert "This logs out" not in client.get("/account/login/").text


def test_keeping_the_name_is_offered_once_after_a_first_match(client, nimal, kamala):
    def offered():
        return "Only this browser knows" in client.get("/rules/").text

    assert not offered()
    services.note_finished_match([nimal.pk, kamala.pk])
    assert offered()
    client.post("/account/seen/offer/")
    assert not offered()
    client.force_login(kamala)
    assert not offered()


def test_a_one_time_link_dies_with_its_makers_logout(client, nimal, kamala, phone):
    link = client.post("/account/link/").context["path"]
    client.post("/account/logout/")
    assert phone.post(link).status_code == 410
    client.force_login(kamala)
    recovery = services.recovery_link(kamala)
    client.post("/account/logout/")
    assert phone.post(recovery).status_code == 302


def test_a_preference_changed_in_one_tab_leaves_those_saved_in_another(client, nimal):
    services.set_preferences(nimal.pk, Preferences(four_colour=True, hand_order="low_first"))
    client.post("/account/preferences/", {"hand_order": "high_first", "changed": "sound"})
    assert Preferences.from_json(Player.objects.get().preferences) == Preferences(
        sound=False, four_colour=True, hand_order="low_first"
    )


def test_a_renamed_player_is_told_until_they_close_the_notice(client, nimal):
    services.replace_name(nimal, "Sunil")
    assert "from “Nimal” to “Sunil”" in client.get("/rules/").text
    client.post("/account/seen/rename/")
    assert "changed your name" not in client.get("/rules/").text


def test_a_dismissed_site_notice_stays_away_until_it_changes(client):
    services.set_notice("Back at six")
    client.cookies["dismissed"] = re.search(r'data-notice="(\w+)"', client.get("/").text)[1]
    assert "Back at six" not in client.get("/").text
    services.set_notice("Back at ten")
    assert "Back at ten" in client.get("/").text


def test_an_open_page_learns_that_the_ban_is_over(client, nimal):
    ban = services.sanction(nimal, "ban", "Abuse", None)
    asks = re.search(r'banner ban" hx-get="(.*?)"', client.get("/").text)[1]
    assert "HX-Refresh" not in client.get(asks)
    services.lift(ban)
    assert client.get(asks)["HX-Refresh"] == "true"


def test_a_banned_player_files_no_report(nimal, kamala):
    services.sanction(nimal, "ban", "Abuse", None)
    with pytest.raises(Refused, match="banned"):
        chat.report(nimal, kamala, "chat")


def test_deleting_an_account_does_not_free_its_name_from_a_ban(client, nimal, who, clock):
    services.sanction(nimal, "ban", "Abuse", timedelta(days=1))
    client.post("/account/delete/", {"confirmation": "Nimal"})
    for name in ("Nimal", "NimaI"):
        assert "already has that name" in client.post(NAME, {"name": name}).text
    clock.tick(days=1)
    client.post(NAME, {"name": "Nimal"})
    assert who(client) == "Nimal"
    services.free_unused_names()
    assert not HeldName.objects.exists()
