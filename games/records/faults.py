"""What is wrong with a record, and where."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from games.engine import BadRules, Illegal

_LONGEST_QUOTE = 40


class BadRecord(ValueError):
    """A fault in a record. `deal` and `action` count from 0, or are None if they do not apply."""

    deal: int | None = None
    action: int | None = None


@contextmanager
def located(deal: int | None = None, action: int | None = None) -> Iterator[None]:
    """Turn whatever is refused inside into a `BadRecord` at this place."""
    try:
        yield
    except (BadRecord, BadRules, Illegal) as refusal:
        fault = BadRecord(str(refusal))
        fault.deal, fault.action = deal, action
        raise fault from refusal


def quoted(value: object) -> str:
    """A value of any size or depth, short enough for a message."""
    if isinstance(value, list):
        return f"a list of {len(value)}"
    if isinstance(value, dict):
        return "an object"
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
