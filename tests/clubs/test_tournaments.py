import pytest
from channels.db import database_sync_to_async as db
from django.test import Client

from games.clubs.services import founding
from games.live.page_socket import RELOAD
from games.tournaments.models import Pair, Tournament
from games.tournaments.services import organising
from tests.cast import wait
from tests.clubs.family import Family
from tests.tournaments.organising import Cup, browser_of

pytestmark = pytest.mark.django_db


class ClubCup(Cup):
    """A club's unlisted tournament, whose one game has been played."""

    def __init__(self, clock):
        super().__init__(2, cards="online", target=1)
        self.family = Family(1)
        Tournament.objects.update(club=self.family.club)
        party = self.start().table("AB").come()
        wait(clock, 5)
        party.play_out()
        replay = f"/m/{party.match.key}/"
        self.paths = [self.url, f"{self.url}event.json", f"/t/{party.code}/", replay]

    def opened(self, browser):
        return [browser.get(path).status_code == 200 for path in self.paths]


def test_a_clubs_tournament_is_hidden_from_strangers_unless_it_is_listed(clock):
    cup, stranger = ClubCup(clock), browser_of("Stranger")
    member = cup.family.browsers[0]
    assert cup.opened(member) == cup.opened(browser_of("Aone")) == [True] * 4
    assert cup.opened(stranger) == cup.opened(Client()) == [False] * 4
    assert Client().get(f"{cup.url}p/{Pair.objects.first().secret}/").status_code == 200
    Tournament.objects.update(listed=True)
    assert cup.opened(stranger) == [True] * 4
    assert "Perera" in member.get(cup.url).text
    assert "Perera" not in stranger.get(cup.url).text


def test_it_stays_hidden_when_the_club_closes(clock):
    cup = ClubCup(clock)
    founding.close(cup.family.club.pk)
    assert cup.opened(cup.client) == cup.opened(browser_of("Aone")) == [True] * 4
    assert cup.opened(browser_of("Stranger")) == cup.opened(Client()) == [False] * 4


def test_a_deleted_tournaments_match_is_left_to_its_players(clock):
    cup = ClubCup(clock)
    organising.delete(cup.id)
    assert cup.opened(browser_of("Aone")) == [False, False, True, True]
    assert cup.opened(browser_of("Stranger")) == cup.opened(Client()) == [False] * 4


@pytest.mark.django_db(transaction=True)
async def test_a_strangers_open_page_stops_when_it_is_unlisted(tab):
    family, cup = await db(Family)(1), await db(Cup)(2, listed="on")
    await db(lambda: Tournament.objects.update(club=family.club))()
    page = await tab(f"/ws{cup.url}", None)
    assert page.close_code is None
    await db(organising.configure)(cup.id, listed=False)
    await page.until(lambda tab: tab.close_code == RELOAD)
