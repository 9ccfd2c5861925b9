"""The match record: writing it, reading it and replaying it through the engine. No Django."""

from games.records.faults import BadRecord
from games.records.reading import MOST_BYTES
from games.records.verifying import replay, verify, verify_file
from games.records.writing import EarlyEnd, Move, as_text, write_record

Ending = EarlyEnd  # its released name

__all__ = [
    "MOST_BYTES", "BadRecord", "EarlyEnd", "Ending", "Move", "as_text", "replay", "verify",
    "verify_file", "write_record",
]  # fmt: skip
