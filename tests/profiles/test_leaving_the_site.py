"""Downloading one's data, and deleting one's account."""

import pytest
from django.utils import timezone

from accounts.models import Player
from accounts.services import ignore, set_password
from games.chat.models import Message
from ratings import services
from tests.cast import Party, named
from tests.ratings.results import moves, rated, rating

pytestmark = pytest.mark.django_db
DOWNLOAD, DELETE = "/account/data.json", "/account/delete/"


@pytest.fixture
def nimal(client):
    client.force_login(named("Nimal"))
    return named("Nimal")


def test_the_download_holds_the_players_own_things_and_nobody_elses(client, nimal):
    match, party = rated(listed=False), Party().start()
    for player, text in zip(party.players, ["ආයුබෝවන්", "Kamala’s words"], strict=False):
        Message.objects.create(table_id=party.id, player=player, text=text, at=timezone.now())
    ignore(nimal.pk, named("Ruwan").pk)
    nimal.studies.create(study="3", played_at=timezone.now(), hints=2)
    response = client.get(DOWNLOAD)
    mine = response.json()
    assert response["Content-Disposition"].startswith("attachment")
    assert (mine["format"], mine["version"], mine["account"]["name"]) == ("omi-player", 1, "Nimal")
    assert [message["text"] for message in mine["chat"]] == ["ආයුබෝවන්"]
    assert mine["muted_players"] == ["Ruwan"]
    assert [(each["study"], each["hints"]) for each in mine["studies"]] == [("3", 2)]
    (played,) = mine["matches"]
    assert played["record"] == f"http://testserver/m/{match.key}/record.json"
    assert (played["outcome"], played["rating_before"]) == ("won", 1500)
    assert played["rating_after"] == mine["ratings"][0]["points"] == rating("Nimal").points
    assert nimal.password not in response.text


def test_downloads_are_limited(client, nimal):
    assert [client.get(DOWNLOAD).status_code for _ in range(11)] == [200] * 10 + [302]


@pytest.mark.parametrize("path", [DOWNLOAD, DELETE])
def test_a_nameless_visitor_is_asked_for_a_name(client, path):
    assert client.get(path).url.startswith("/account/name/")


def test_the_settings_page_links_to_both(client, nimal):
    page = client.get("/account/").text
    assert all(f'href="{path}"' in page for path in (DOWNLOAD, DELETE, f"/p/{nimal.pk}/"))


@pytest.mark.parametrize("typed", ["", "Kamala", "Nimal\0", "N" * 9999])
def test_nothing_is_deleted_without_the_name_typed(client, nimal, typed):
    assert client.get(DELETE, {"confirmation": "Nimal"}).status_code == 200
    assert "errorlist" in client.post(DELETE, {"confirmation": typed}).text
    assert Player.objects.filter(pk=nimal.pk).exists()


def test_a_player_with_a_password_must_give_it(client, nimal, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    set_password(nimal, "jasmine veranda")
    client.force_login(nimal)
    for password, remains in [("", True), ("wrong", True), ("jasmine veranda", False)]:
        client.post(DELETE, {"confirmation": "Nimal", "password": password})
        assert Player.objects.filter(pk=nimal.pk).exists() is remains


def test_staff_cannot_delete_their_own_account(client, nimal):
    Player.objects.update(is_staff=True)
    assert client.post(DELETE, {"confirmation": "Nimal"}).status_code == 403
    assert Player.objects.filter(pk=nimal.pk).exists()


def test_past_matches_show_an_anonymous_seat_and_the_name_starts_afresh(client, nimal):
    rated()
    kamala = rating("Kamala").points
    assert client.post(DELETE, {"confirmation": " nimal "}).url == "/"
    assert "_auth_user_id" not in client.session
    assert client.get(f"/p/{nimal.pk}/").status_code == 404
    page = client.get(f"/p/{named('Kamala').pk}/").text
    assert "Anonymous" in page
    assert "Nimal" not in page + client.get("/leaderboard/").text
    assert rating("Kamala").points == kamala
    assert rating("Nimal") is None


def test_deleting_mid_match_is_leaving_and_the_others_are_still_rated(client, nimal):
    party = Party(rules={"target": 6}).start()
    party.play_rounds(2)
    client.post(DELETE, {"confirmation": "Nimal"})
    match = party.play_out()
    services.catch_up()
    assert moves(match)[0] < 0
    assert all(moves(match))
