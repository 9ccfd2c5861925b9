"""After a rollback, what a newer release stored is not misread."""

import pytest

from accounts.models import Player
from accounts.preferences import Preferences
from games.engine import Rules
from games.lobby import last_choice
from games.studies import course
from games.studies.attempt import Attempt
from games.tables.services.seating import Setup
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
