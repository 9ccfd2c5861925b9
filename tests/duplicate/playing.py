"""Plays boards through the front door, with the club player in place of the expert's search."""

from random import Random

from asgiref.sync import async_to_sync, sync_to_async
from django.test import Client

from games import bots, engine
from games.bots import Level
from games.duplicate import jobs
from games.duplicate.models import Scorecard
from games.engine import Phase, Verb
from games.matches.services import moves
from games.tables.models import Table
from tests.cast import Party, named

TODAY = "/daily/2027-04-13/"


def visitor(name=None):
    client = Client()
    if name:
        client.force_login(named(name))
    return client


class Solo(Party):
    """One player at their table for the boards at `path`. With a `whim`, they play at random."""

    def __init__(self, name, path="/daily/", whim=None):
        self.client, self.path, self.player = visitor(name), path, named(name)
        self.rng, self.sockets = whim and Random(whim), {}
        self.come_back()

    def come_back(self):
        self.url = self.client.post(self.path).url
        self.id = Table.objects.get(code=self.url.split("/")[2]).pk
        self.connect(self.player.pk)
        return self

    @property
    def scorecard(self):
        return Scorecard.objects.get(match=self.match)

    def step(self, game=None):
        game = game or self.game
        if game.state.deal.phase is Phase.SCORED and not game.state.over:
            return moves.play(game, 0, Verb.NEXT, "", game.prompt)
        if self.rng and game.state.deal.turn == 0:
            action = self.rng.choice(engine.legal_actions(game.state, 0))
            return moves.play(game, 0, action.verb, action.argument, game.prompt)
        return super().step(game)

    def finish(self):
        self.play_out()
        self.client.get(self.scorecard.contest.get_absolute_url())
        return self


def run_the_job(monkeypatch):
    async def reply(pool, state):
        return bots.choose(engine.view(state, state.deal.turn), Level.CLUB, Random(0))

    async def here(function, *arguments):
        return await sync_to_async(function)(*arguments)

    monkeypatch.setattr(jobs, "reply_on_board", reply)
    monkeypatch.setattr(jobs, "in_background", here)
    monkeypatch.setattr(jobs.hub, "pool", None, raising=False)
    async_to_sync(jobs.tend_contests)()
