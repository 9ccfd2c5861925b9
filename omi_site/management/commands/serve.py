import argparse
import os
import socket
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from omi_site.serving import addresses
from omi_site.serving.preparation import prepare
from omi_site.serving.supervisor import Supervisor, report_ready

MOST_WORKERS = 64


class Command(BaseCommand):
    help = "Migrate the database, then serve the site with daphne."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 lets others in (default: %(default)s)"
        )
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument(
            "--workers", type=int, default=1, help="daphne processes; more than one needs Redis"
        )
        parser.add_argument("--inherit", type=int, help=argparse.SUPPRESS)

    def handle(self, host: str, port: int, workers: int, inherit: int | None, **_: Any) -> None:
        if inherit is not None:
            _work(socket.socket(fileno=inherit), report_ready, supervisor=os.getppid())
            return
        if not 1 <= workers <= MOST_WORKERS:
            raise CommandError(f"--workers must be from 1 to {MOST_WORKERS}, not {workers}.")
        if workers > 1 and not settings.REDIS_URL:
            raise CommandError(
                "More than one worker needs Redis, which carries moves between them: set REDIS_URL."
            )
        addresses.allow_many_sockets()
        with addresses.listen(host, port) as listener:
            prepare()
            welcome = addresses.welcome(*listener.getsockname()[:2])

            def announce() -> None:
                self.stdout.write(welcome)
                self.stdout.flush()

            if workers == 1:
                _work(listener, announce)
            else:
                Supervisor(addresses.spread(listener, workers)).run(announce)


def _work(
    listener: socket.socket, on_ready: Callable[[], None], supervisor: int | None = None
) -> None:
    # Imported late: the application lists the static files, which `prepare` has just collected.
    from omi_site.asgi import application, lifespan
    from omi_site.serving.worker import WorkerServer

    WorkerServer(application, lifespan(), listener, on_ready=on_ready, supervisor=supervisor).run()
