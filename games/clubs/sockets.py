"""The socket of a club's pages."""

from accounts.viewer import Viewer
from games.chat import services as chat
from games.chat.regions import of_conversation
from games.clubs import state
from games.clubs.models import Club, Member
from games.clubs.services import membership
from games.clubs.services.locking import acting
from games.clubs.state import ClubState
from games.live.alerts import Refusal
from games.live.database import in_database
from games.live.feed import Feed
from games.live.hub import hub
from games.live.messages import UNREADABLE, SocketCommand
from games.live.page_socket import PageSocket
from games.live.regions import Region
from games.matches.refusal import Refused


def regions_for(shown: ClubState, viewer: Viewer) -> list[Region]:
    return [*shown.regions, *of_conversation(shown.chat, viewer)]


class ClubFeed(Feed[ClubState]):
    rest = 0.2

    def __init__(self, club: Club) -> None:
        super().__init__(club.group)
        self.club_id = club.pk

    def read(self) -> ClubState:
        return state.read(Club.objects.get(pk=self.club_id))


class SidePageSocket(PageSocket[ClubFeed]):
    """The socket of a club's static pages, such as the tally. It sends no regions.

    While it is open, its member is listed as here. It reloads the page when they are called to a
    table, or are no longer a member.
    """

    member: Member
    attendance: int | None = None

    def find_feed(self, viewer: Viewer) -> ClubFeed | None:
        if member := Member.objects.find(self.from_path("code"), viewer.id):
            self.member = member
            return ClubFeed(member.club)
        return None

    async def enter(self) -> None:
        self.attendance = await in_database(membership.arrive, self.member, hub.name)

    async def exit(self) -> None:
        if self.attendance:
            await in_database(membership.depart, self.member.club, self.attendance)

    def regions(self) -> list[Region] | None:
        shown = self.feed.shown
        return (
            [] if self.viewer.id in shown.members and self.viewer.id not in shown.called else None
        )


class ClubSocket(SidePageSocket):
    heading: object = None

    def regions(self) -> list[Region] | None:
        shown = self.feed.shown
        self.heading = self.heading or shown.heading
        if super().regions() is None or self.heading != shown.heading:
            return None
        return regions_for(shown, self.viewer)

    async def obey(self, command: SocketCommand) -> None:
        if command.said is None:
            raise Refused(UNREADABLE)
        await in_database(self._say, command)
        await self.push([Refusal()])

    def _say(self, command: SocketCommand) -> None:
        with acting(self.member) as club:
            is_phrase = command.verb == "phrase"
            words = command.argument if is_phrase else command.text
            chat.say_in(club.conversation_id, self.member.player, words, is_phrase=is_phrase)
