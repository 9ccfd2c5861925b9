"""A queue of jobs and the search processes that work through it, each minded by a thread.

Pebble's pool (5.2) does not fit. It kills a process whose job is cancelled, as every search that
outlasts its table's patience is, and a process that dies while idle breaks the pool for good.
"""

import contextlib
import logging
import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any

log = logging.getLogger(__name__)

Process = subprocess.Popen[bytes]
Job = tuple[Future[Any], bytes]

_LOOK_EVERY = 0.25
_FIRST_RETRY, _SLOWEST_RETRY = 0.2, 300.0


class SearchFailed(Exception):
    """The job's process died or was stopped, or the pool is closed."""


class SearchQueue:
    def __init__(
        self, cache_dir: Path, niceness: int, job_limit: float, held: Callable[[], bool]
    ) -> None:
        """No job begins while `held()`, and one that outlasts `job_limit` seconds is killed."""
        self._cache_dir, self._niceness = cache_dir, niceness
        self._job_limit, self._held = job_limit, held
        self._changed = threading.Condition()
        self._jobs: deque[Job] = deque()
        self._processes: dict[Process, bool] = {}  # with whether each is ready
        self._threads: list[threading.Thread] = []
        self._closed = False
        self.tried = threading.Event()  # a process has compiled the kernels, or failed to

    @property
    def ready(self) -> bool:
        with self._changed:
            return any(self._processes.values())

    @property
    def queued(self) -> int:
        with self._changed:
            return sum(not future.cancelled() for future, _ in self._jobs)

    @property
    def pids(self) -> list[int]:
        with self._changed:
            return [process.pid for process in self._processes]

    def widen(self, processes: int, after: threading.Event | None = None) -> None:
        """Have at least so many processes. The new ones start only `after` that event."""
        with self._changed:
            while len(self._threads) < processes and not self._closed:
                thread = threading.Thread(target=self._mind, args=(after,), daemon=True)
                self._threads.append(thread)
                thread.start()

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        job: Job = Future(), pickle.dumps((function, arguments))
        with self._changed:
            if self._closed:
                raise SearchFailed("The search pool is closed.")
            self._jobs.append(job)
            self._changed.notify_all()
        return job[0]

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for process in self._processes:
                process.kill()
            self._changed.notify_all()
        self._fail_waiting("The search pool is closed.")
        for thread in self._threads:
            thread.join()

    def _mind(self, after: threading.Event | None) -> None:
        while after and not after.is_set() and not self._pause(_LOOK_EVERY):
            pass
        retry = _FIRST_RETRY
        while not self._closed:
            try:
                worked = self._run_one_process()
            except OSError:
                log.exception("A search process could not be started.")
                worked = False
            if not worked:
                self.tried.set()
                self._fail_waiting("A search process could not be started.")
            retry = _FIRST_RETRY if worked else min(retry * 4, _SLOWEST_RETRY)
            if not self._pause(retry):
                log.warning("A search process stopped. Starting another.")

    def _pause(self, seconds: float) -> bool:
        with self._changed:
            return self._changed.wait_for(lambda: self._closed, seconds)

    def _run_one_process(self) -> bool:
        """Feed one process jobs until it dies. Returns whether it ever became ready."""
        with self._changed:
            if self._closed:
                return False
            process = self._spawn()
            self._processes[process] = False
        with contextlib.suppress(SearchFailed):
            _exchange(process, None)
            with self._changed:
                self._processes[process] = True
            self.tried.set()
            while job := self._next_job(process):
                self._run(process, *job)
        with self._changed:
            was_ready = self._processes.pop(process)
        process.kill()
        with contextlib.suppress(OSError), process:  # closes the pipes, and reaps it
            pass
        return was_ready

    def _spawn(self) -> Process:
        environment = {"NUMBA_CACHE_DIR": str(self._cache_dir), **os.environ}
        environment |= {"PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "games.bots.searcher", str(self._niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            process_group=0 if os.name == "posix" else None,  # Ctrl-C is for the server
        )

    def _next_job(self, process: Process) -> Job | None:
        with self._changed:
            while not self._closed and process.poll() is None:
                if not self._jobs or self._held():
                    self._changed.wait(_LOOK_EVERY)
                elif (job := self._jobs.popleft())[0].set_running_or_notify_cancel():
                    return job
        return None

    def _run(self, process: Process, future: Future[Any], job: bytes) -> None:
        watchdog = threading.Timer(self._job_limit, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            answer = _exchange(process, job)
        except SearchFailed as failure:
            future.set_exception(failure)
            raise
        finally:
            watchdog.cancel()
        try:
            result, error = pickle.loads(answer)
        except Exception as unreadable:
            result, error = None, unreadable
        if error is None:
            future.set_result(result)
        else:
            future.set_exception(error)

    def _fail_waiting(self, message: str) -> None:
        with self._changed:
            jobs, self._jobs = self._jobs, deque()
        for future, _ in jobs:
            if future.set_running_or_notify_cancel():
                future.set_exception(SearchFailed(message))


def _exchange(process: Process, job: bytes | None) -> bytes:
    assert process.stdin is not None
    assert process.stdout is not None
    try:
        if job is not None:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
        answer: bytes = pickle.load(process.stdout)
    except (OSError, EOFError, pickle.UnpicklingError) as error:
        raise SearchFailed("The search process stopped.") from error
    return answer
