"""The protocol of `omi solve` and `omi advise`: one line of JSON in, one out."""

import json
import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import repeat
from typing import IO, Any

from games.engine import BadRules, Card, Cards, Illegal
from games.records.faults import BadRecord, quoted
from games.records.notation import read_card

LONGEST_LINE = 64 * 1024

Answer = Callable[[dict[str, Any]], object]


class BadLine(ValueError):
    pass


def converse(answer: Answer) -> None:
    """Answer the standard input, until it ends or nobody is listening."""
    try:
        for line in _answers(sys.stdin.buffer, answer):
            print(line, flush=True)
    except BrokenPipeError:
        # Python would fail again, as it flushed on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        sys.exit(130)


def _answers(source: IO[bytes], answer: Answer) -> Iterator[str]:
    """Answer each line. A bad one is answered with its fault, and reading goes on.

    Blank lines are answered only once more follows: those that end a file are not questions.
    """
    blanks = 0
    while line := source.readline(LONGEST_LINE + 1):
        if line.isspace() and len(line) <= LONGEST_LINE:
            blanks += 1
            continue
        yield from repeat(json.dumps({"error": "The line is blank."}), blanks)
        blanks = 0
        try:
            if len(line) > LONGEST_LINE:
                while line and not line.endswith(b"\n"):
                    line = source.readline(LONGEST_LINE)
                raise BadLine(f"The line is longer than {LONGEST_LINE} bytes.")
            yield json.dumps(answer(_object(line)))
        except (BadLine, BadRecord, BadRules, Illegal) as fault:
            yield json.dumps({"error": str(fault)})


def read_cards(written: object, name: str) -> Cards:
    if not isinstance(written, list):
        raise BadLine(f"{name} must be a list of cards, not {quoted(written)}.")
    return tuple(map(read_card, written))


def check_once_each(cards: Iterable[Card]) -> None:
    if repeated := [card for card, times in Counter(cards).items() if times > 1]:
        raise BadLine(f"{repeated[0]} appears more than once.")


def _object(line: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(line.decode("utf-8-sig"))
    except RecursionError:
        raise BadLine("The line is nested too deeply.") from None
    except ValueError as error:
        raise BadLine(f"The line is not JSON: {error}.") from None
    if not isinstance(fields, dict):
        raise BadLine(f"A line is a JSON object, not {quoted(fields)}.")
    return fields
