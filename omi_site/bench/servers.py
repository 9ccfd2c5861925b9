"""Private servers on loopback: the site itself, Redis and PostgreSQL."""

import os
import random
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, Self

import psutil
import psycopg

from omi_site.command import OMI

START_SECONDS = 120
STOP_SECONDS = 30
PORTS = range(20_000, 32_768)

_claims: list[socket.socket] = []


class NotInstalled(Exception):
    def __init__(self, program: str, package: str) -> None:
        super().__init__(f"{program} was not found. On Debian: apt-get install {package}")


def free_port() -> int:
    """A port that stays free while its server starts or restarts.

    The system hands out none of `PORTS` by itself, and holding the same number for UDP keeps other
    callers off it for as long as this process lives.
    """
    for port in random.sample(PORTS, len(PORTS)):  # or a late guest might find the next server
        claim = socket.socket(type=socket.SOCK_DGRAM)
        try:
            claim.bind(("127.0.0.1", port))
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            claim.close()
        else:
            _claims.append(claim)
            return port
    raise OSError("No port is free.")


def clean_environment() -> dict[str, str]:
    """This process's environment, less all that could lead a private server to real data."""
    settings = re.compile(r"OMI_.*|DATABASE_URL|REDIS_URL|DJANGO_SETTINGS_MODULE|PROMETHEUS_.*")
    return {name: value for name, value in os.environ.items() if not settings.fullmatch(name)}


class PrivateServer:
    """A process with a folder and a port of its own, which survive a restart."""

    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="omi-private-"))
        self.port = free_port()
        self.process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self) -> None:
        raise NotImplementedError

    def log(self) -> str:
        """What the server has printed, over all its runs."""
        path = self.folder / "server.log"
        return path.read_text(errors="replace") if path.exists() else ""

    def family(self) -> list[psutil.Process]:
        """The server's process and all its descendants."""
        if not self.process or self.process.poll() is not None:
            return []
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def stop(self) -> None:
        """Ask it to stop, and kill whatever is left."""
        family = self.family()
        if self.process:
            self.process.send_signal(self.stop_signal)
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(STOP_SECONDS)
        self._kill(family)

    def kill(self) -> None:
        self._kill(self.family())

    def _kill(self, family: list[psutil.Process]) -> None:
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.kill()
        if self.process:
            self.process.wait()
        wait_until_dead(family)

    def _launch(self, command: Sequence[object], ready: str, **options: Any) -> None:
        """Start `command`, and wait until it prints `ready`."""
        earlier = len(self.log())
        with (self.folder / "server.log").open("ab") as log:
            self.process = process = subprocess.Popen(
                [str(word) for word in command],
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **options,
            )
        _wait_until(lambda: ready in self.log()[earlier:] or process.poll() is not None)
        if process.poll() is not None:
            raise RuntimeError(f"{type(self).__name__} did not start:\n{self.log()}")


class Site(PrivateServer):
    """The real `omi serve`. Keyword arguments are its environment variables."""

    def __init__(
        self,
        workers: int = 1,
        omi: Sequence[str] = OMI,
        caches: Path | None = None,
        **variables: str,
    ) -> None:
        super().__init__()
        if caches:
            # Compiling the bots and compressing the static files would cost each server seconds.
            for name in ("static", "cache"):
                (caches / name).mkdir(parents=True, exist_ok=True)
                (self.folder / name).symlink_to(caches / name)
        self.workers = workers
        self.omi = omi
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {
            **clean_environment(),
            "OMI_DATA_DIR": str(self.folder),
            "OMI_PACE": "0",
            **variables,
        }

    def start(self) -> None:
        command = [*self.omi, "serve", "--port", self.port, "--workers", self.workers]
        self._launch(command, "Omi is running", env=self.environment)

    def run(self, *arguments: str, variables: Mapping[str, str] = {}) -> str:
        """Run another `omi` command on the same data, and return what it prints."""
        done = subprocess.run(
            [*self.omi, *arguments],
            env={**self.environment, **variables},
            cwd=self.folder,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            raise RuntimeError(f"omi {arguments[0]} failed:\n{done.stdout}{done.stderr}")
        return done.stdout

    def shell(self, code: str) -> str:
        """Run Python on the same data, with every model imported."""
        return self.run("shell", "--verbosity", "0", "--command", code).strip()

    def worker_processes(self) -> list[psutil.Process]:
        parent = self.family()[0]
        return [parent] if self.workers == 1 else list(filter(_is_alive, parent.children()))


class Relay(Site):
    def start(self) -> None:
        command = [sys.executable, "-P", "-m", "omi_site.bench.relay", self.port]
        environment = {**self.environment, "DJANGO_SETTINGS_MODULE": "omi_site.settings"}
        self._launch(command, "The relay is running", env=environment)


class Redis(PrivateServer):
    def __init__(self) -> None:
        self.program = shutil.which("redis-server") or shutil.which("valkey-server")
        if not self.program:
            raise NotInstalled("Redis", "redis-server")
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self) -> None:
        command = [self.program, "--bind", "127.0.0.1", "--port", self.port, "--save", ""]
        self._launch(command, "Ready to accept connections")


class Postgres(PrivateServer):
    stop_signal = signal.SIGINT  # Its "fast" shutdown, which does not wait for clients to leave.

    def __init__(self, durable: bool = True) -> None:
        self.programs = _postgres_programs()
        # A vacuum at a moment of its own choosing would change plans, and the order of rows.
        skipped = () if durable else ("fsync", "full_page_writes", "autovacuum")
        self._options = ["-k", "", *(f"--{setting}=off" for setting in skipped)]
        super().__init__()
        self._numbers = count(1)
        self._account: dict[str, Any] = {}
        if os.geteuid() == 0:  # It refuses to run as root.
            shutil.chown(self.folder, "nobody")
            self._account = {"user": "nobody"}

    def start(self) -> None:
        cluster = self.folder / "cluster"
        if not cluster.exists():
            options = ["--username=omi", "--auth=trust", "--encoding=UTF8", "--no-locale"]
            subprocess.run(
                [self.programs / "initdb", *options, "--no-sync", cluster],
                check=True,
                cwd=self.folder,
                stdout=subprocess.DEVNULL,
                **self._account,
            )
        command = [self.programs / "postgres", "-D", cluster, "-h", "127.0.0.1", "-p", self.port]
        self._launch([*command, *self._options], "ready to accept connections", **self._account)

    def url(self, database: str = "postgres") -> str:
        return f"postgres://omi@127.0.0.1:{self.port}/{database}"

    def run(self, program: str, *arguments: str | Path) -> None:
        """Run one of its clients, such as pg_dump."""
        subprocess.run([self.programs / program, *arguments], check=True)

    def new_database(self) -> str:
        """Create an empty database, and return its DATABASE_URL."""
        name = f"omi_{next(self._numbers)}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


def _postgres_programs() -> Path:
    # Debian keeps them off PATH.
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    for initdb in filter(None, [shutil.which("initdb"), *debian]):
        return Path(initdb).resolve().parent
    raise NotInstalled("PostgreSQL", "postgresql")


def wait_until_dead(processes: list[psutil.Process]) -> None:
    _wait_until(lambda: not any(map(_is_alive, processes)))


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def _wait_until(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + START_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"A private server kept us waiting for {START_SECONDS} s.")
        time.sleep(0.02)
