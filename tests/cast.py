"""The players who appear in every test, and a table to seat them at."""

import secrets

from accounts.models import Player
from accounts.services import create_player
from games import bots, engine
from games.bots import Level
from games.engine import Action, Phase, Rules, Verb
from games.matches import chance, history, unprompted
from games.matches.services import moves
from games.tables import state
from games.tables.models import Presence, Status, Table
from games.tables.services import hosting, oversight, presence, seating, timekeeping

NAMES = ("Nimal", "Kamala", "Ruwan", "Tharshini")
LONG_NAMES = ("Nimal Perera", "කමලා සිල්වා", "Ruwan Fernando", "தர்ஷினி குமார்")


def named(name):
    return Player.objects.filter(name=name).first() or create_player(name)


def sensible_action(game, seat):
    view = engine.view(game.state, seat)
    if view.phase is Phase.SHUFFLE:
        return Action(seat, Verb.DEAL if view.shuffling else Verb.RIFFLE)
    if view.phase is Phase.CUT:
        return Action(seat, Verb.CUT, "16")
    return bots.choose(view, Level.CLUB, chance.rng)


class Party:
    """`people` players at a new table, in seat order, each with a socket open. The first hosts."""

    def __init__(self, people=4, *, rules=None, connected=True, names=NAMES, **setup):
        self.players = [named(name) for name in names[:people]]
        self.ids = [player.pk for player in self.players]
        self.host = self.ids[0]
        setup = seating.Setup(Rules.parse(rules or {}), **setup)
        self.id = seating.open_table(self.host, setup).pk
        self.code = self.row.code
        self.sockets = {}
        for player_id in self.ids:
            seating.sit(self.id, player_id)
            if connected:
                self.connect(player_id)

    @property
    def row(self):
        return Table.objects.get(pk=self.id)

    @property
    def table(self):
        return state.read(self.id)[0]

    @property
    def match(self):
        return self.row.match

    @property
    def game(self):
        match = self.match
        known = getattr(self, "_game", None)
        fresh = known is None or known.key != match.key
        self._game = history.load(match) if fresh else history.caught_up(known)
        return self._game

    def names(self):
        return [sitter and sitter.occupant.name for sitter in self.table.seats]

    def connect(self, player_id):
        socket = Presence(secrets.token_hex(8), "test", self.id, player_id)
        presence.arrive(socket)
        presence.announce(socket)
        self.sockets.setdefault(player_id, []).append(socket)

    def disconnect(self, *player_ids):
        for player_id in player_ids:
            presence.depart(self.sockets[player_id].pop(0))

    def start(self):
        hosting.start(self.id, self.host)
        return self

    def step(self, game=None):
        """The next move: by the person whose turn it is, or else by a bot or the house."""
        game = game or self.game
        awaited = engine.awaited(game.state)
        if awaited and not any(game.controls[seat].bot for seat in awaited):
            action = sensible_action(game, awaited[0])
            return moves.play(game, action.seat, action.verb, action.argument, game.prompt)
        return self.fall_due(game)

    def fall_due(self, game=None):
        """What the timer does. On a person's turn, that is a timeout."""
        game = game or self.game
        if game.due_ending:
            oversight.conclude(self.id)
            return self.game
        due = unprompted.due(game)
        if isinstance(due, unprompted.BotTurn):
            due = bots.choose(due.view, Level.CLUB, chance.rng), due.by
        return moves.play_due(game, *due)

    def play_until(self, reached):
        game = self.game
        while not reached(game):
            assert not game.ending, "The match ended first."
            game = self._game = self.step(game)
        return game

    def play_to_turn_of(self, seat, phase=Phase.PLAY):
        return self.play_until(lambda g: (g.state.deal.phase, g.state.deal.turn) == (phase, seat))

    def play_rounds(self, rounds):
        return self.play_until(lambda game: game.state.rounds >= rounds)

    def play_out(self):
        self.play_until(lambda game: game.ending)
        assert self.row.status == Status.FINISHED
        return self.match


def wait(clock, seconds=0, **more):
    """Let time pass with the site up."""
    clock.tick(seconds, **more)
    timekeeping.sweep()
