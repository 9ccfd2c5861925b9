"""Plays studies through the front door, as the page does."""

import re

from games.studies import course
from games.studies.attempt import Attempt

HTMX = {"HX-Request": "true"}


def winning_cards(study):
    attempt = Attempt(study)
    while options := attempt.options:
        attempt = attempt.play(max(options, key=lambda card: options[card].tricks))
    return attempt.cards


def cards_in(html, region):
    """The face-up cards between that region's id and the next region's."""
    found = re.search(rf'id="{region}" hx-swap-oob.*?(?=hx-swap-oob|\Z)', html, re.DOTALL)
    return set(re.findall(r'data-card="(..)"', found[0]))


class Desk:
    """One open page. `html` is the last answer."""

    def __init__(self, client, path):
        self.client, self.path = client, path
        self.html = client.get(path).text

    @property
    def prompt(self):
        return re.search(r'data-prompt="(\d+)"', self.html)[1]

    @property
    def hand(self):
        return cards_in(self.html, "hand")

    @property
    def trick(self):
        places = ("south", "east", "north", "west")
        return set().union(*(cards_in(self.html, f"played-{place}") for place in places))

    @property
    def hinted(self):
        return re.findall(r'id="card-(..)" class="[^"]*hinted', self.html)

    @property
    def hints_left(self):
        return int(re.search(r'id="hint".*?class="badge plain">(\d)', self.html)[1])

    def post(self, verb, argument="", prompt=None):
        fields = {"verb": verb, "argument": argument, "prompt": prompt or self.prompt}
        answer = self.client.post(self.path, fields, headers=HTMX)
        assert answer.status_code == 200
        self.html = answer.text

    def next_frame(self):
        if due := re.search(r'id="frame-[^>]*hx-get="([^"]+)"', self.html):
            self.html = self.client.get(due[1].replace("&amp;", "&"), headers=HTMX).text
        return bool(due)

    def play(self, *cards):
        for card in cards:
            self.post("play", card)
            while self.next_frame():
                pass


def solve(client, number):
    desk = Desk(client, f"/studies/{number}/")
    desk.play(*winning_cards(course.studies()[number - 1]))
    return desk
