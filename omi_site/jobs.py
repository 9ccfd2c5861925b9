"""Runs `omi tidy` every day, in a process of its own so that no move waits for it."""

import asyncio
import subprocess
from datetime import timedelta

from accounts.limits import Limit, allow
from games.live.database import in_background
from games.live.jobs import job
from omi_site.command import OMI

ONCE_A_DAY = Limit("tidy", times=1, per=timedelta(days=1))
FIRST_AFTER = 15 * 60
"""Soon enough for a computer that serves for one evening, and after the rush to reconnect."""


@job("tidy", every=60 * 60, first_after=FIRST_AFTER)
async def tidy() -> None:
    if await in_background(allow, ONCE_A_DAY, "by any worker"):
        command = [*OMI, "tidy", "--verbosity", "0"]
        await asyncio.to_thread(subprocess.run, command, stdin=subprocess.DEVNULL, check=False)
