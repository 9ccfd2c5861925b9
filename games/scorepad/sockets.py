"""A score pad's socket, which only listens."""

from accounts.viewer import Viewer
from games.live.feed import Feed
from games.live.page_socket import PageSocket
from games.live.regions import Region
from games.scorepad import parts
from games.scorepad.models import FORMAT_VERSION, Pad


class PadFeed(Feed[tuple[parts.PadScore, parts.PadSheet]]):
    def __init__(self, pad: Pad) -> None:
        super().__init__(pad.group)
        self.pad_id = pad.pk

    def read(self) -> tuple[parts.PadScore, parts.PadSheet]:
        return parts.regions(Pad.objects.select_related("following").get(pk=self.pad_id))


class PadSocket(PageSocket[PadFeed]):
    over: bool | None = None

    def find_feed(self, viewer: Viewer) -> PadFeed | None:
        pad = Pad.objects.filter(code=self.from_path("code"), format_version=FORMAT_VERSION).first()
        return PadFeed(pad) if pad else None

    def regions(self) -> list[Region] | None:
        """The pad's regions. The end, or its undoing, reloads the page, whose controls differ."""
        was_over, self.over = self.over, self.feed.shown[0].state.over
        return [*self.feed.shown] if was_over in (None, self.over) else None
