import pytest

from accounts.models import Player
from accounts.services import delete_player
from games.matches.steps import By, Ending
from games.records import verify
from tests.replays.stored import playout, store

pytestmark = pytest.mark.django_db


def download(client, match):
    return client.get(f"/m/{match.key}/record.json")


@pytest.mark.parametrize(
    "options", [{}, {"players": 2}, {"players": 3}, {"honour": True, "partner_close": True}]
)
def test_a_finished_match_has_a_record_that_verifies_to_its_score(client, options):
    match = store(playout(**options))
    line = verify(download(client, match).content)
    assert (line["score"], line["winner"]) == (match.score, match.winner)


def test_a_replay_offers_its_record_on_its_first_screen(client):
    match = store(playout())
    bar = client.get(f"/m/{match.key}/").text.partition("</header>")[0]
    assert f'href="/m/{match.key}/record.json" download=' in bar


def test_a_live_match_and_an_unknown_one_have_no_record(client):
    assert download(client, store(playout(), stop=20, ending=None)).status_code == 404
    assert client.get("/m/nothing/record.json").status_code == 404


@pytest.mark.parametrize("ending", [Ending.AGREED, Ending.ABANDONED, Ending.ABORTED])
@pytest.mark.parametrize("stop", [0, 20])
def test_a_match_that_ended_early_says_how(client, ending, stop):
    response = download(client, store(playout(), stop=stop, ending=ending))
    assert verify(response.content)["ok"]
    assert response.json()["ending"]["reason"] == ending


def test_a_move_made_for_a_person_is_marked(client):
    played = playout()
    record = download(client, store(played, by={15: By.TIMEOUT})).json()
    [deal] = [deal for deal in record["deals"] if "by_bot" in deal]
    [marked] = deal["by_bot"]
    assert deal["actions"][marked][2] == played.actions[15].argument


def test_a_deleted_player_is_anonymous(client):
    match = store(playout())
    delete_player(Player.objects.get(name="Nimal"))
    assert download(client, match).json()["players"][:2] == ["Anonymous", "Kamala"]


def test_a_damaged_log_gives_the_record_up_to_the_damage(client):
    match = store(playout(), stop=25, ending=Ending.ABORTED)
    match.log.filter(number=20).update(argument="??")
    assert verify(download(client, match).content)["ok"]
