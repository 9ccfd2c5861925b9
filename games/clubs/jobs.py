from games.clubs.services import nights, tallying
from games.live.database import in_background
from games.live.jobs import job


@job("clubs", every=30)
async def keep_clubs() -> None:
    await in_background(tallying.count_ended)
    await in_background(nights.announce_due)
