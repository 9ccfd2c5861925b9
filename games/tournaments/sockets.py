"""The socket of a tournament's page, which only listens."""

from urllib.parse import parse_qs

from django.conf import settings

from accounts.viewer import Viewer
from games.live.feed import Feed
from games.live.page_socket import PageSocket
from games.live.regions import Region
from games.tables.models import Status
from games.tournaments.models import Tournament
from games.tournaments.programme import Programme
from games.tournaments.services.locking import group_of
from games.tournaments.showing import TournamentState

READERS_A_SECOND = 200


class TournamentFeed(Feed[TournamentState]):
    def __init__(self, tournament_id: int) -> None:
        super().__init__(group_of(tournament_id))
        self.tournament_id, self.stamp = tournament_id, (0, 0)

    def read(self) -> TournamentState:
        self.rest = len(self.sockets) / READERS_A_SECOND
        tournament = Tournament.objects.get(pk=self.tournament_id)
        begun = tournament.fixtures.filter(decided=False, table__status=Status.PLAYING)
        stamp = tournament.revision, begun.count()
        if self.loaded and stamp == self.stamp:
            return self.shown
        display = TournamentState(Programme(tournament))
        for language, _name in settings.LANGUAGES:
            display.shared(language)  # here, off the event loop
        self.stamp = stamp
        return display


class TournamentSocket(PageSocket[TournamentFeed]):
    drawn: tuple[TournamentState, Viewer, list[Region]] | None = None

    def find_feed(self, viewer: Viewer) -> TournamentFeed | None:
        tournament = Tournament.objects.filter(code=self.from_path("code")).first()
        if tournament and tournament.is_open_to(viewer.id, self.secret):
            return TournamentFeed(tournament.pk)
        return None

    @property
    def secret(self) -> str:
        return parse_qs(self.scope["query_string"].decode("latin-1")).get("pair", [""])[0]

    def regions(self) -> list[Region] | None:
        display, viewer = self.feed.shown, self.viewer
        if self.drawn and self.drawn[0].heading != display.heading:
            return None
        if self.drawn is None or self.drawn[:2] != (display, viewer):
            secret = self.secret
            if secret and display.pair_of(None, secret) is None:
                return None
            self.drawn = display, viewer, display.regions(viewer.language, viewer.id, secret)
        return self.drawn[2]
