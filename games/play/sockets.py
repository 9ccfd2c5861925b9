"""A table's socket: commands in, and this viewer's changed regions out."""

import asyncio
import secrets
import time

from django.conf import settings
from django.utils.translation import gettext_lazy as _

from accounts.viewer import Viewer
from games import engine
from games.bots import Hint
from games.engine import DECK, Verb
from games.engine.actions import gift
from games.live import messages, metrics
from games.live.alerts import Refusal
from games.live.database import as_a_move, in_database
from games.live.hub import hub
from games.live.messages import UNREADABLE, RateLimit, SocketCommand
from games.live.page_socket import PageSocket
from games.live.tasks import DATABASE_TROUBLE
from games.matches import chance
from games.matches.game import Game
from games.matches.refusal import NOT_NOW, Late, Refused
from games.matches.services import moves
from games.matches.steps import VERBS
from games.play.commands import COMMANDS, CommandCall
from games.play.page import TablePage
from games.play.room import Room
from games.play.screen import Screen
from games.tables import rows
from games.tables.access import may_enter
from games.tables.models import Presence, Status
from games.tables.services import presence
from games.tables.services.sitting import NO_SEAT

DOUBLE_TAP_SECONDS = 2


class TableSocket(PageSocket[Room]):
    hint: tuple[str, Hint] | None = None  # with the prompt that it answers
    deal: tuple[int, int] | None = None  # the match and deal on show
    obeyed: tuple[str, str, float] = ("", "", 0)  # the last verb and argument, and when

    def find_feed(self, viewer: Viewer) -> Room | None:
        found = rows.open_tables(self.from_path("code").lower())
        return Room(found[0].pk) if found and may_enter(found[0], viewer.id) else None

    async def enter(self) -> None:
        self.screen = Screen()
        self.changes = RateLimit(messages.CHANGES_A_SECOND, messages.CHANGES_IN_A_BURST)
        scheme = "https" if self.scope.get("scheme") == "wss" else "http"
        self.origin = settings.OMI_PUBLIC_URL or f"{scheme}://{self.header(b'host')}"
        if self.viewer.id is not None:
            table_id = self.feed.table_id
            self.presence = Presence(secrets.token_hex(16), hub.name, table_id, self.viewer.id)
            await in_database(presence.arrive, self.presence)
            await in_database(presence.announce, self.presence)

    async def exit(self) -> None:
        if self.presence:
            try:
                await in_database(presence.depart, self.presence)
            except DATABASE_TROUBLE:
                hub.sockets_in_doubt = True
            except asyncio.CancelledError:  # daphne's patience ran out behind a long queue
                hub.sockets_in_doubt = True
                raise

    async def draw(self) -> None:
        if not self.arrived:
            return
        snapshot = self.feed.shown
        game = snapshot.game
        if snapshot.table.status is Status.CLOSED:
            await self.reload()
            return
        hint = self.hint[1] if self.hint and game and self.hint[0] == game.prompt else None
        # Until it has been sent, a failure must not hide what changed.
        screen, self.screen = self.screen, Screen()
        regions = screen.changes(TablePage(snapshot, self.viewer, self.origin, hint))
        deal = (game.id, game.state.deal.number) if game else (0, 0)
        if deal != self.deal:
            self.deal = deal
            regions.append(Refusal())
        await self.push(regions)
        self.screen = screen

    async def obey(self, command: SocketCommand) -> None:
        """The first of two taps did what was meant, so the second's refusal is not shown."""
        tap = command.verb, command.argument
        try:
            await self._carry_out(command)
        except Refused:
            lately = time.monotonic() - self.obeyed[2] < DOUBLE_TAP_SECONDS
            if command.said is not None or not (lately and tap == self.obeyed[:2]):
                raise
        else:
            self.obeyed = *tap, time.monotonic()

    async def _carry_out(self, command: SocketCommand) -> None:
        room, player_id = self.feed, self.viewer.id
        verb = VERBS.get(command.verb)
        if not (isinstance(verb, Verb) or command.verb in COMMANDS or command.verb == "hint"):
            raise Refused(UNREADABLE)
        if player_id is None:
            raise Refused(_("Choose a name first."))
        if isinstance(verb, Verb):
            await self._move(room, verb, command)
        elif command.verb == "hint":
            await self._advise(room)
        else:
            call = CommandCall(room.table_id, player_id, command)
            self.changes.require()
            await in_database(COMMANDS[command.verb], call)
            self.changes.spend()
        await self.push([Refusal()])

    def _playing(self, room: Room) -> tuple[Game, int]:
        table = room.shown.table
        if table.seat_of(self.viewer.id) is None:
            raise Refused(NO_SEAT)
        seat = table.playing_seat(self.viewer.id)
        if room.game is None or seat is None:
            raise Late
        return room.game, seat

    async def _move(self, room: Room, verb: Verb, command: SocketCommand) -> None:
        received = time.perf_counter()
        game, seat = self._playing(room)
        argument = command.argument
        if verb is Verb.GIVE and set(argument.split()) <= set(DECK):
            argument = gift(argument.split())
        game = await as_a_move(moves.play, game, seat, verb, argument, command.prompt)
        metrics.MOVE_SECONDS.observe(time.perf_counter() - received)
        # Now, and not when the news arrives: this socket's next command may be waiting.
        await room.on_game(game)

    async def _advise(self, room: Room) -> None:
        game, seat = self._playing(room)
        if not game.terms.hints:
            raise Refused(_("Hints are only for matches against the computer."))
        view = engine.view(game.state, seat)
        hint = None if game.ending else await hub.pool.hint(view, chance.rng.getrandbits(32))
        if hint is None:
            raise Refused(NOT_NOW)
        self.hint = game.prompt, hint
        await self.draw()
