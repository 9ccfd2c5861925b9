"""A search process: `python -m games.bots.searcher NICENESS`.

It reads pickled jobs on its standard input and answers on its standard output. The input ends
when the server does, however that came about, and the process then stops at once.
"""

import os
import pickle
import queue
import sys
import threading
from random import Random
from typing import BinaryIO

import psutil

from games.bots.explaining import Hint
from games.engine import PRESETS, View, deal_from, start, view

READY = "ready"


def hint(seen: View, seed: int, samples: int) -> Hint:
    from games.bots import expert

    return expert.hint(seen, Random(seed), samples)


def main() -> None:
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a stray print must not pass for an answer
    if sys.platform == "win32":
        psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS)
    else:
        os.nice(int(sys.argv[1]))
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    _warm_up()
    _send(answers, pickle.dumps(READY))
    while True:
        _send(answers, _outcome(jobs.get()))


def _listen(jobs: queue.SimpleQueue[bytes]) -> None:
    try:
        with os.fdopen(os.dup(sys.stdin.fileno()), "rb") as source:
            while True:
                jobs.put(pickle.load(source))
    finally:
        os._exit(0)


def _warm_up() -> None:
    """Compile the kernels, or load them, and read the table of calls."""
    rules = PRESETS["simple"]
    hint(view(deal_from(start(rules, rules.deck, dealer=3), rules.deck), 0), seed=0, samples=1)


def _outcome(job: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(job)
        return pickle.dumps((function(*arguments), None))
    except Exception as error:
        try:
            return pickle.dumps((None, error))
        except Exception:
            return pickle.dumps((None, RuntimeError(repr(error))))


def _send(answers: BinaryIO, message: bytes) -> None:
    try:
        # Wrapped once more, so that a message that cannot be unpickled leaves the stream in step.
        pickle.dump(message, answers)
        answers.flush()
    except BrokenPipeError:
        os._exit(0)


if __name__ == "__main__":
    main()
