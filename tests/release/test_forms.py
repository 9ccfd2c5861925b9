"""Forms sent with the release's fields, and no others, still do their work."""

import pytest

from accounts.models import Player
from games.chat.models import Report
from games.engine import Rules
from games.tables.models import Table
from tests.cast import named

pytestmark = pytest.mark.django_db
RULES = {
    "players": 4,
    "preset": "standard",
    "ties": "single",
    "kapothi": "after_four",
    "short_trump_redeal": "on",
    "number_card_redeal": "on",
    "partner_close": "on",
    "honour": "on",
    "shuffle": "automatic",
    "target": 7,
}
CHOSEN = Rules("standard", 4, "single", "after_four", True, True, True, True, "automatic", 7)


@pytest.fixture
def send(client):
    def send(path, **fields):
        answer = client.post(path, fields)
        assert answer.status_code == 302, path
        return answer["Location"]

    send("/account/name/", name="Nimal")
    return send


def test_a_table_is_opened_and_changed(send, client):
    path = send("/new/", **RULES, turn_clock=30, listed="on", watchable="on")
    table = Table.objects.get()
    assert (table.rules, table.turn_clock) == (CHOSEN, 30)
    assert table.listed
    assert table.watchable
    client.post(f"{path}setup/", RULES | {"turn_clock": 0})
    table = Table.objects.get()
    assert (table.turn_clock, table.listed, table.watchable) == (0, False, False)


def test_the_computer_is_played(send):
    send("/computer/", **RULES, level="beginner")
    match = Table.objects.get(practice=True).match
    assert match.rules == CHOSEN
    assert {place.level for place in match.participants.all()} == {"", "beginner"}


def test_an_account_is_set_up_and_logged_in_to(send, client):
    switches = dict.fromkeys(("confirm", "auto_forced", "four_colour"), "on")
    send("/account/preferences/", **switches, hand_order="low_first")
    send("/account/language/", language="ta")
    send("/account/", password="jasmine veranda")
    send("/account/", current="jasmine veranda", password="mango veranda")
    send("/account/logout/")
    send("/account/login/", name="Nimal", password="mango veranda")
    player = Player.objects.get(pk=client.session["_auth_user_id"])
    assert player.language == "ta"
    chosen = dict.fromkeys(switches, True) | {"sound": False, "hand_order": "low_first"}
    assert chosen.items() <= player.preferences.items()


def test_a_player_is_muted_unmuted_and_reported(send, client):
    rude = named("Rude").pk
    client.post(f"/people/{rude}/mute/")
    assert named("Nimal").ignores.count() == 1
    send("/account/unmute/", player=rude)
    assert named("Nimal").ignores.count() == 0
    client.post(f"/people/{rude}/report/", {"reason": "name", "note": "Rude"})
    assert Report.objects.get().note == "Rude"
