"""A tournament that is run through its pages."""

import re
from html import unescape

from django.test import Client

from games.tournaments.models import Fixture, Pair, Tournament
from games.tournaments.services import refereeing
from tests.cast import Party, named

CODES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def browser_of(name):
    client = Client()
    if name:
        client.force_login(named(name))
    return client


def words(response):
    page = response.content.decode().partition("<body")[2]
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", page)).split())


def confirmed(client, response):
    """Presses the button of a page that asks first."""
    html = response.content.decode().partition('<form class="buttons"')[2].partition("</form>")[0]
    fields = dict(re.findall(r'name="(\w+)" value="([^"]*)"', html))
    return client.post(response.request["PATH_INFO"], fields)


def referee():
    """What the background job does."""
    for _pass in ("reopens a game", "opens its table"):
        for game in refereeing.due():
            refereeing.see_to(*game)
    assert refereeing.due() == []


class Cup:
    """Pair A is Aone and Atwo, and is seeded first. Online, they all have accounts."""

    def __init__(self, pairs=4, format="knockout", cards="real", **chosen):
        self.client = browser_of("Organiser")
        fields = {"name": "Avurudu Cup", "format": format, "cards": cards, **chosen}
        self.url = self.client.post("/events/new/", fields).url
        self.id = Tournament.objects.get(code=self.url.split("/")[2]).pk
        entries = [(f"{code}one", f"{code}two") for code in CODES[:pairs]]
        for name in (name for pair in entries for name in pair if cards == "online"):
            named(name)
        if pairs:
            self.post("entries/", entries="\n".join(map(", ".join, entries)))

    def post(self, path, follow=False, **fields):
        return self.client.post(self.url + path, fields, follow=follow)

    def start(self):
        assert self.post("start/").url == self.url
        referee()
        return self

    @property
    def json(self):
        return self.client.get(self.url + "event.json").json()

    def pair(self, code):
        return Pair.objects.get(tournament=self.id, competitors__name=f"{code}one")

    def game(self, codes):
        """The latest between two pairs, such as "AD"."""
        games = Fixture.objects.filter(tournament=self.id, second__isnull=False)
        return [each for each in games if {str(pair)[0] for pair in each.pairs} == set(codes)][-1]

    def score(self, codes, first, second, **more):
        return self.post("results/", game=self.game(codes).pk, first=first, second=second, **more)

    def play_round(self):
        """The first pair wins each game."""
        for game in self.start().json["rounds"][-1]:
            if game["result"] is None:
                self.post("results/", game=game["id"], first=10, second=4)
        return self

    @property
    def rounds(self):
        """Each game as text, such as "AD 10-4"."""
        whole = self.json
        code = {None: "-", **{each["id"]: each["players"][0][0] for each in whole["entries"]}}

        def text(game):
            score = "-".join(map(str, game["score"])) if game["result"] == "played" else ""
            winner = f"{game['result']}:{code[game['winner']]}" if game["result"] else ""
            return f"{code[game['first']]}{code[game['second']]} {score or winner}".strip()

        return [[text(game) for game in games] for games in whole["rounds"]]

    @property
    def places(self):
        whole = self.json
        code = {each["id"]: each["players"][0][0] for each in whole["entries"]}
        return " ".join(f"{each['place']}{code[each['entry']]}" for each in whole["standings"])

    @property
    def champions(self):
        return re.findall(r'class="champion">.*?<bdi>(.)', self.client.get(self.url).text)

    def table(self, codes):
        return CalledParty(self.game(codes).table)


class CalledParty(Party):
    """The four who are called to a table. None has come yet."""

    def __init__(self, table):
        self.id, self.code, self.sockets = table.pk, table.code, {}
        self.ids = list(table.seats.order_by("number").values_list("player", flat=True))

    def come(self, *seats):
        for seat in seats or range(4):
            self.connect(self.ids[seat])
        return self
