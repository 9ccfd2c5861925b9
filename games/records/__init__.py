"""The match record: writing it, reading it and replaying it through the engine. No Django."""

from games.records.faults import BadRecord
from games.records.reading import MOST_BYTES
from games.records.verifying import replay, verify, verify_file
from games.records.writing import Ending, Move, as_text, write_record

__all__ = [
    "MOST_BYTES", "BadRecord", "Ending", "Move", "as_text", "replay", "verify", "verify_file",
    "write_record",
]  # fmt: skip
