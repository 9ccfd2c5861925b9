"""Small mends to the two channel layers."""

import logging
import sys
import time

from channels.layers import InMemoryChannelLayer
from redis import RedisError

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


def outage_in_one_line(record: logging.LogRecord) -> bool:
    """A logging filter. While Redis is away, its layer logs a long traceback every second."""
    error = record.exc_info and record.exc_info[1]
    if isinstance(error, RedisError | OSError):
        record.msg, record.args, record.exc_info = "Redis failed: %s", (str(error),), None
    return True
