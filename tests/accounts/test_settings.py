import pytest

from accounts import services
from accounts.models import Player
from accounts.preferences import Preferences

PREFERENCES = "/account/preferences/"
LANGUAGE = "/account/language/"


def language_of(browser, **headers):
    return browser.get("/rules/", headers=headers).headers["Content-Language"]


def test_settings_ask_a_stranger_for_a_name_first(client):
    assert client.get("/account/").url == "/account/name/?next=%2Faccount%2F"


def test_preferences_save_in_place_and_show_on_the_next_visit(client, nimal):
    form = {"four_colour": "on", "hand_order": "low_first"}
    assert client.post(PREFERENCES, form, headers={"HX-Request": "true"}).text == "Saved."
    page = client.get("/account/")
    assert page.context["viewer"].preferences == Preferences(
        sound=False, four_colour=True, hand_order="low_first"
    )
    assert '<option value="low_first" selected>' in page.text
    assert Player.objects.get().preferences["version"] == 1


def test_an_unknown_hand_order_changes_nothing(client, nimal):
    assert client.post(PREFERENCES, {"hand_order": "upside down"}).status_code == 400
    assert Player.objects.get().preferences == {}


def test_a_logged_out_page_cannot_save_preferences(client):
    response = client.post(PREFERENCES, {"hand_order": "low_first"}, headers={"HX-Request": "true"})
    assert response.status_code == 403


@pytest.mark.parametrize(
    ("asked", "given"), [("ta-LK,en;q=0.5", "ta"), ("si-LK", "si"), ("fr", "en")]
)
def test_the_browsers_language_comes_first(client, asked, given):
    assert language_of(client, accept_language=asked) == given


def test_a_strangers_choice_of_language_stays_when_they_take_a_name(client):
    assert client.post(LANGUAGE, {"language": "ta", "next": "/t/abc/"}).url == "/t/abc/"
    assert language_of(client, accept_language="en") == "ta"
    client.post("/account/name/", {"name": "Tharshini"})
    assert Player.objects.get().language == "ta"


def test_a_players_language_follows_them_to_another_device(client, nimal, phone):
    client.post(LANGUAGE, {"language": "ta"})
    phone.force_login(nimal)
    assert language_of(phone, accept_language="en") == "ta"


@pytest.mark.parametrize("code", ["fr", "", "\0"])
def test_a_language_that_is_not_offered_is_refused(client, nimal, code):
    assert client.post(LANGUAGE, {"language": code}).status_code == 400
    assert Player.objects.get().language == ""


def test_a_muted_player_can_be_unmuted_from_the_settings(client, nimal, kamala):
    services.ignore(nimal.pk, kamala.pk)
    assert "Kamala" in client.get("/account/").text
    assert client.post("/account/unmute/", {"player": "9" * 5000}).status_code == 400
    assert "Kamala" not in client.post("/account/unmute/", {"player": kamala.pk}, follow=True).text
