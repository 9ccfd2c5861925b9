"""Keeps several workers alive on one port."""

import logging
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

from django.core.management import CommandError
from prometheus_client.multiprocess import mark_process_dead

from omi_site.command import OMI

logger = logging.getLogger(__name__)

READY = b"+"
STOP_SECONDS = 15
SECONDS_BETWEEN_RESTARTS = 1


class Supervisor:
    def __init__(self, listeners: list[socket.socket]) -> None:
        # They stay open here, so that connections queue while a dead worker is being replaced.
        self._listeners = listeners
        self._workers: list[subprocess.Popen[bytes]] = []
        self._stopping = False

    def run(self, on_ready: Callable[[], None]) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self._ask_to_stop)
        with tempfile.TemporaryDirectory(prefix="omi-metrics-") as self._metrics:
            try:
                self._workers = [self._start(listener) for listener in self._listeners]
                if all(map(_became_ready, self._workers)):
                    on_ready()
                elif not self._stopping:
                    raise CommandError("A worker could not start.")
                while not self._stopping:
                    self._replace_the_dead()
                    time.sleep(0.1)
            finally:
                self._stop_all()

    def _ask_to_stop(self, *_: object) -> None:
        self._stopping = True

    def _start(self, listener: socket.socket) -> subprocess.Popen[bytes]:
        descriptor = listener.fileno()
        return subprocess.Popen(
            [*OMI, "serve", "--inherit", str(descriptor)],
            pass_fds=[descriptor],
            stdout=subprocess.PIPE,
            env=os.environ | {"PROMETHEUS_MULTIPROC_DIR": self._metrics},
        )

    def _replace_the_dead(self) -> None:
        for index, worker in enumerate(self._workers):
            if worker.poll() is None or self._stopping:
                continue
            logger.warning("Worker %d ended (%d). Starting another.", worker.pid, worker.returncode)
            mark_process_dead(worker.pid, self._metrics)
            self._workers[index] = self._start(self._listeners[index])
            if not _became_ready(self._workers[index]):
                time.sleep(SECONDS_BETWEEN_RESTARTS)

    def _stop_all(self) -> None:
        for listener in self._listeners:
            listener.close()
        for worker in self._workers:
            worker.terminate()
        deadline = time.monotonic() + STOP_SECONDS
        for worker in self._workers:
            try:
                worker.wait(max(0, deadline - time.monotonic()))
            except subprocess.TimeoutExpired:
                logger.warning("Worker %d did not stop in time, and was killed.", worker.pid)
                worker.kill()
                worker.wait()


def report_ready() -> None:
    """Tell the supervisor that this worker is ready, then stop writing to its pipe."""
    os.write(sys.stdout.fileno(), READY)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())


def _became_ready(worker: subprocess.Popen[bytes]) -> bool:
    assert worker.stdout
    with worker.stdout:
        return worker.stdout.read(1) == READY
