import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import Player
from accounts.services import create_player, delete_player, set_password
from games.studies import services
from games.studies.attempt import AttemptResult
from games.studies.models import Progress
from tests.studies.learning import Desk, solve

pytestmark = pytest.mark.django_db


def best():
    return Progress.objects.get(study="1").best


def test_the_best_result_has_most_tricks_and_then_fewest_hints_and_undos(client):
    desk = Desk(client, "/studies/1/")
    desk.play("KC", "AD")
    assert best() == AttemptResult(tricks=1, hints=0, undos=0, restarts=0)
    desk.post("restart")
    desk.post("hint")
    desk.play("AD", "KC")
    assert best() == AttemptResult(tricks=2, hints=1, undos=0, restarts=1)
    desk.post("restart")
    desk.play("KC")
    desk.post("undo")
    desk.play("AD", "KC")
    assert best() == AttemptResult(tricks=2, hints=0, undos=1, restarts=2)
    desk.post("restart")
    desk.play("KC", "AD")
    assert best() == AttemptResult(tricks=2, hints=0, undos=1, restarts=2)
    assert "Tricks: 2/2 · Hints: 0 · Undos: 1" in client.get("/studies/").text
    assert client.get("/studies/2/").status_code == 200


def test_visitors_do_not_share_progress(client):
    solve(client, 1)
    assert Client().get("/studies/2/").status_code == 403


def test_a_visitor_keeps_their_progress_on_taking_a_name(client):
    solve(client, 1)
    Desk(client, "/studies/2/").play("9H")
    client.post(reverse("accounts:name"), {"name": "Nimal"})
    elsewhere = Client()
    elsewhere.force_login(Player.objects.get(name="Nimal"))
    assert Desk(elsewhere, "/studies/2/").hand == {"QS"}
    assert not Progress.objects.filter(player=None).exists()


def test_logging_in_joins_both_records_and_keeps_the_better_of_each(client):
    nimal, at_home = create_player("Nimal"), Client()
    set_password(nimal, "a long password")
    at_home.force_login(Player.objects.get(pk=nimal.pk))
    solve(at_home, 1)
    Desk(at_home, "/studies/2/").play("QS", "9H")
    Desk(client, "/studies/1/").post("hint")
    solve(client, 1)
    solve(client, 2)
    client.post(reverse("accounts:login"), {"name": "Nimal", "password": "a long password"})
    kept = nimal.studies.order_by("study").values_list("study", "tricks", "hints")
    assert list(kept) == [("1", 2, 0), ("2", 2, 0)]
    assert Progress.objects.count() == 2
    assert at_home.get("/studies/3/").status_code == 200


def test_progress_stays_with_the_player_who_logs_out(client):
    client.force_login(create_player("Nimal"))
    solve(client, 1)
    client.logout()
    assert client.get("/studies/2/").status_code == 403


def test_progress_is_in_the_download_and_goes_with_the_account(client):
    nimal = create_player("Nimal")
    client.force_login(nimal)
    solve(client, 1)
    (exported,) = client.get(reverse("profiles:export")).json()["studies"]
    assert (exported["study"], exported["tricks"]) == ("1", 2)
    delete_player(nimal)
    assert not Progress.objects.exists()


def test_a_visitor_is_forgotten_only_a_year_after_their_last_move(client, clock):
    solve(client, 1)
    clock.tick(days=300)
    solve(client, 2)
    clock.tick(days=300)
    assert services.forget_old_visitors() == 0
    clock.tick(days=100)
    assert services.forget_old_visitors() == 2
