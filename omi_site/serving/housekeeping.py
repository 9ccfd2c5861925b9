"""Runs `omi tidy` every day, in a process of its own so that no move waits for it."""

import subprocess
import threading
import time

from omi_site.command import OMI

FIRST_AFTER_SECONDS = 15 * 60
"""Soon enough for a computer that serves for one evening, and after the rush to reconnect."""
EVERY_SECONDS = 24 * 60 * 60


def schedule() -> None:
    threading.Thread(target=tidy_daily, name="housekeeping", daemon=True).start()


def tidy_daily() -> None:
    time.sleep(FIRST_AFTER_SECONDS)
    while True:
        subprocess.run([*OMI, "tidy", "--verbosity", "0"], stdin=subprocess.DEVNULL, check=False)
        time.sleep(EVERY_SECONDS)
