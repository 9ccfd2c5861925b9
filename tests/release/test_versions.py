"""After a rollback, what a newer release stored is not misread."""

import pytest

from accounts.models import Player
from accounts.preferences import Preferences
from games.clubs.models import Club
from games.clubs.news import SEAT_READY
from games.clubs.services import founding
from games.engine import Rules
from games.lessons.report_card import ReportCard
from games.lobby import last_choice
from games.notifications.models import Notification
from games.notifications.services import notify
from games.studies import course
from games.studies.attempt import Attempt
from games.tables.services.seating import Setup
from games.tournaments.models import Tournament
from ratings.models import Performance
from tests.cast import named
from tests.ratings.results import rated, rating

NEWER = {"version": 2}


def test_newer_preferences_give_way_to_the_defaults():
    stored = Preferences(confirm=True).to_json()
    assert Preferences.from_json(stored).confirm
    assert Preferences.from_json(stored | NEWER) == Preferences()


@pytest.mark.django_db
def test_a_newer_choice_of_table_gives_way_to_the_defaults():
    last_choice.keep_table(named("Nimal"), Setup(Rules(target=7)))
    player = Player.objects.get()
    assert last_choice.table(player).rules.target == 7
    player.table_defaults |= NEWER
    assert last_choice.table(player) == Setup()


def test_a_newer_attempt_at_a_study_begins_again():
    study = course.studies()[0]
    stored = Attempt(study).ask().to_json()
    assert Attempt.from_json(study, stored).begun
    assert Attempt.from_json(study, stored | NEWER) == Attempt(study)


@pytest.mark.django_db
def test_ratings_wait_rather_than_build_on_a_newer_releases():
    rated()
    Performance.objects.update(format_version=2)
    with pytest.raises(ValueError, match="newer release"):
        rated()
    assert rating("Nimal").matches == 1


def test_newer_progress_in_the_lessons_is_refused():
    card = ReportCard({"choosing": "S"}, frozenset(["first-deal"]))
    assert ReportCard.from_json(card.to_json()) == card
    with pytest.raises(ValueError, match="newer release"):
        ReportCard.from_json(card.to_json() | NEWER)


@pytest.mark.django_db
@pytest.mark.parametrize("model", [Club, Tournament])
def test_a_newer_club_or_tournament_is_not_found(client, model):
    nimal = named("Nimal")
    founding.found(nimal, "Perera family")
    nimal.tournaments.create(name="Avurudu Cup", format="swiss", options=Rules().spelled_out())
    client.force_login(nimal)
    page = model.objects.get().get_absolute_url()
    assert client.get(page).status_code == 200
    model.objects.update(format_version=2)
    assert client.get(page).status_code == 404


@pytest.mark.django_db
def test_a_newer_notification_is_not_shown(client):
    client.force_login(nimal := named("Nimal"))
    notify(SEAT_READY, [nimal.pk], "/", club="Perera family")
    assert "Perera family" in client.get("/notifications/").text
    Notification.objects.update(words_version=2)
    assert "Perera family" not in client.get("/notifications/").text
