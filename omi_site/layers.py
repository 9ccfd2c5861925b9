"""The channel layer of a site that runs in one process."""

import sys
import time

from channels.layers import InMemoryChannelLayer

SECONDS_BETWEEN_CLEANINGS = 10


class InProcessLayer(InMemoryChannelLayer):
    """The stock layer scans every channel on each send and receive, and forgets day-old groups."""

    def __init__(self) -> None:
        super().__init__(capacity=10_000, group_expiry=sys.maxsize)
        self._next_cleaning = 0.0

    def _clean_expired(self) -> None:
        now = time.monotonic()
        if now >= self._next_cleaning:
            self._next_cleaning = now + SECONDS_BETWEEN_CLEANINGS
            super()._clean_expired()  # type: ignore[misc]
