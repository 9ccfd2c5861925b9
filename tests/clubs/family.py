"""A club whose members each have a browser."""

from django.test import Client
from django.utils import timezone

from games.clubs.models import Club
from games.clubs.services import tallying
from games.engine import Rules
from games.tables.models import Table
from tests.cast import NAMES, Party, named

RELATIVES = (*NAMES, "Sunil", "Dilani", "Fathima", "Meena", "Kasun")


class ClubParty(Party):
    """Those at a table that already exists, each with a socket open."""

    def __init__(self, table):
        self.id, self.code, self.host, self.sockets = table.pk, table.code, table.host_id, {}
        seats = table.seats.exclude(player=None).order_by("number")
        self.ids = [seat.player_id for seat in seats]
        for player_id in self.ids:
            self.connect(player_id)


def browser_of(player):
    client = Client()
    client.force_login(player)
    return client


class Family:
    """The first founds the club and owns it. Its matches are to one token."""

    def __init__(self, people=4, names=RELATIVES):
        self.players = [named(name) for name in names[:people]]
        self.ids = [player.pk for player in self.players]
        self.browsers = [browser_of(player) for player in self.players]
        self.path = self.browsers[0].post("/clubs/new/", {"name": "Perera Family"}).url
        self.code = self.path.split("/")[2]
        Club.objects.filter(code=self.code).update(options=Rules(target=1).spelled_out())
        for browser in self.browsers[1:]:
            browser.post(self.club.invitation_url)

    @property
    def club(self):
        return Club.objects.get(code=self.code)

    def get(self, who, page="", **query):
        return self.browsers[who].get(self.path + page, query)

    def post(self, who, page, **fields):
        return self.browsers[who].post(self.path + page, fields, follow=True)

    def play(self, *who):
        """Each presses Play. Returns the last one's table."""
        for each in who:
            path = self.browsers[each].post(f"{self.path}play/").url
        return Table.objects.get(code=path.split("/")[2])

    def play_a_match(self):
        party = ClubParty(self.play(0, 1, 2, 3)).start()
        party.play_out()
        return party

    def enter(self, seats, score, kapothis=(0, 0)):
        """A result, without playing it."""
        club, ids = self.club, [None if each is None else self.ids[each] for each in seats]
        winners = ids[score.index(max(score)) :: 2]
        tallying.enter(club, club.matches.create(), timezone.now(), ids, score, winners, kapothis)

    def csv(self, **query):
        return self.get(0, "tally.csv", **query).content.decode("utf-8-sig").splitlines()
