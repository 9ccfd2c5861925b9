"""Who can play in the arena: the levels, three baselines, and outside programs."""

import json
import queue
import shlex
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from random import Random

from games.bots.advising import write_view
from games.bots.arena import advice
from games.bots.choosing import choose
from games.bots.honour import challenge
from games.bots.levels import Level
from games.bots.lines import LONGEST_LINE
from games.engine import Action, View
from games.records.faults import BadRecord
from games.records.notation import read_action

NAMES = (*(level.value for level in Level), "advice", "sampling", "sober")
OUTSIDE = "run:"


class ArenaFault(Exception):
    pass


class BuiltInBot:
    clock = staticmethod(time.process_time)

    def __init__(self, name: str) -> None:
        self._choose: Callable[[View, Random], Action | None]
        if name == "advice":
            self._choose = lambda view, _: advice.choose(view)
        elif name in ("sampling", "sober"):
            self._choose = import_module(f"games.bots.arena.{name}").choose
        else:
            if name == Level.EXPERT:
                import_module("games.bots.expert")  # so that compiling is not timed as thinking
            self._choose = lambda view, rng: choose(view, name, rng)

    def act(self, view: View, rng: Random) -> Action:
        action = challenge(view) or self._choose(view, rng)
        assert action is not None
        return action

    def close(self) -> None:
        pass


class ExternalBot:
    """An outside program's process, which sees only one seat of one half of the duplicate."""

    clock = staticmethod(time.perf_counter)
    patience = 120.0

    def __init__(self, command: str) -> None:
        self._command = command
        try:
            self._process = subprocess.Popen(
                shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
        except (OSError, ValueError) as error:
            raise ArenaFault(f"Cannot run {command!r}: {error}") from None
        self._lines: queue.Queue[bytes] = queue.Queue(maxsize=1)
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as source:
            while line := source.readline(LONGEST_LINE):
                self._lines.put(line)
        self._lines.put(b"")

    def act(self, view: View, rng: Random) -> Action:
        assert self._process.stdin is not None
        asked = json.dumps(write_view(view))
        try:
            self._process.stdin.write(asked.encode() + b"\n")
            self._process.stdin.flush()
            line = self._lines.get(timeout=self.patience)
        except OSError:
            line = b""
        except queue.Empty:
            raise ArenaFault(
                f"{self._command!r} took over {self.patience:g} s to answer."
            ) from None
        if not line:
            raise ArenaFault(f"{self._command!r} stopped without answering.")
        with suppress(ValueError, RecursionError, BadRecord):
            if (action := read_action(json.loads(line), view.rules)) in view.legal:
                return action
        answer = line.decode(errors="replace").strip()
        raise ArenaFault(
            f"{self._command!r} answered {answer:.200}, not a legal action, to {asked}"
        )

    def close(self) -> None:
        assert self._process.stdin is not None
        with suppress(OSError, subprocess.TimeoutExpired):
            self._process.stdin.close()
            self._process.wait(1)
        self._process.kill()
        self._process.wait()


Contestant = BuiltInBot | ExternalBot


def check_name(name: str) -> None:
    if name not in NAMES and not (name.startswith(OUTSIDE) and name[len(OUTSIDE) :].strip()):
        raise ArenaFault(f"Unknown bot {name!r}. Use {', '.join(NAMES)} or {OUTSIDE}COMMAND.")


def contestant(name: str) -> Contestant:
    return ExternalBot(name.removeprefix(OUTSIDE)) if name.startswith(OUTSIDE) else BuiltInBot(name)
