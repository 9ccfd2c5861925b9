"""What the frame of every page shows, and the pages for when things go wrong."""

import struct
from datetime import timedelta
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.test import Client
from django.views.defaults import server_error

from accounts import services
from accounts.models import Player


@pytest.mark.parametrize("path", ["/rules/", "/account/", "/no-such-page/"])
def test_a_banned_player_is_told_why_and_until_when_on_every_page(client, nimal, clock, path):
    services.sanction(nimal, "ban", "Wrote <i>insults</i>", timedelta(days=1))
    page = client.get(path).text
    assert "2027-04-14 17:30 UTC+0530</time>. Reason: Wrote &lt;i&gt;insults" in page
    clock.tick(days=1)
    assert "You are banned" not in client.get(path).text


def test_a_muted_player_is_told_why_in_the_settings(client, nimal):
    services.sanction(nimal, "mute", "Insults", None)
    assert "You are muted, with no end date. Reason: Insults" in client.get("/account/").text


def test_the_site_notice_is_shown_as_text(client):
    services.set_notice("Back at <six>.")
    assert "Back at &lt;six&gt;." in client.get("/rules/").text


def test_a_link_preview_carries_the_public_address(client, settings):
    settings.OMI_PUBLIC_URL = "https://omi.example"
    page = client.get("/rules/").text
    assert '"og:url" content="https://omi.example/rules/"' in page
    assert '"og:image" content="https://omi.example/static/icons/preview.jpg"' in page


def test_the_manifest_names_icons_of_the_sizes_it_claims(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        png = Path(finders.find(icon["src"].removeprefix("/static/"))).read_bytes()
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


def test_a_missing_page_leads_back_to_the_lobby(client):
    response = client.get("/no-such-page/")
    assert response.status_code == 404
    assert "Back to the lobby" in response.text


def test_a_forbidden_request_gets_our_page(client):
    client.force_login(Player.objects.create_superuser("Ruwan"))
    response = client.post("/account/link/")
    assert response.status_code == 403
    assert "That is not allowed" in response.text


def test_a_form_without_its_token_changes_nothing_and_says_what_to_do():
    response = Client(enforce_csrf_checks=True).post("/account/name/", {"name": "Nimal"})
    assert (response.status_code, Player.objects.count()) == (403, 0)
    assert "reload and try again" in response.text


def test_a_request_for_another_host_gets_our_page(client, settings):
    settings.ALLOWED_HOSTS = ["omi.example"]
    response = client.get("/rules/")
    assert response.status_code == 400
    assert "could not read that request" in response.text


def test_the_page_for_our_own_faults_needs_no_database(rf, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert "We dropped the cards" in server_error(rf.get("/")).text


def test_a_newcomer_finds_the_languages_above_the_page(client, db):
    assert 'value="ta"' in client.get("/").text.partition("<main")[0]
