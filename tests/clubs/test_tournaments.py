import pytest
from django.test import Client

from games.tournaments.models import Pair, Tournament
from tests.cast import wait
from tests.clubs.family import Family
from tests.tournaments.organising import Cup, browser_of


@pytest.mark.django_db
def test_a_clubs_tournament_is_hidden_from_strangers_unless_it_is_listed(clock):
    family, cup, stranger = Family(1), Cup(2, cards="online", target=1), browser_of("Stranger")
    Tournament.objects.update(club=family.club)
    party = cup.start().table("AB").come()
    wait(clock, 5)
    party.play_out()
    paths = [cup.url, f"{cup.url}event.json", f"/t/{party.code}/", f"/m/{party.match.key}/"]

    def opened(browser):
        return [browser.get(path).status_code == 200 for path in paths]

    assert opened(family.browsers[0]) == opened(browser_of("Aone")) == [True] * 4
    assert opened(stranger) == opened(Client()) == [False] * 4
    assert Client().get(f"{cup.url}p/{Pair.objects.first().secret}/").status_code == 200
    Tournament.objects.update(listed=True)
    assert opened(stranger) == [True] * 4
    assert "Perera" in family.browsers[0].get(cup.url).text
    assert "Perera" not in stranger.get(cup.url).text
