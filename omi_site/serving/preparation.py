"""What must be reachable and up to date before the first worker starts."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from omi_site import assets
from omi_site.locks import exclusive

MIGRATION_LOCK = 0x6F6D69


def prepare() -> None:
    _reach_redis()
    try:
        with exclusive(settings.DATA_DIR / "migrate.lock"):
            migrate()
        assets.collect()
    except OSError as error:
        raise CommandError(f"Cannot prepare the data folder: {error}.") from None
    if settings.IN_CHECKOUT:
        from omi_site import catalogues

        catalogues.compile_stale()


def _reach_redis() -> None:
    if not settings.REDIS_URL:
        return
    import redis

    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=5) as client:
            client.ping()
    except (redis.RedisError, ValueError, TypeError) as error:
        raise CommandError(f"Cannot reach Redis at REDIS_URL: {_first_line(error)}") from None


def migrate() -> None:
    try:
        with _alone_in_the_database():
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    except DatabaseError as error:
        name = connection.settings_dict["NAME"]
        raise CommandError(f"Cannot use the database {name}: {_first_line(error)}") from None
    finally:
        connection.close()


@contextmanager
def _alone_in_the_database() -> Iterator[None]:
    """Hold a lock in PostgreSQL: several hosts may start together, and only one must migrate."""
    if connection.vendor != "postgresql":
        yield
        return
    import psycopg

    # Not from the pool, which would hide the reason for a failure behind its own timeout.
    try:
        guard = psycopg.connect(**connection.get_connection_params())
    except psycopg.Error as error:
        raise CommandError(
            f"Cannot reach the database at DATABASE_URL: {_first_line(error)}"
        ) from None
    with guard:
        # Held by a transaction: PgBouncer would keep a session, and so its lock, after we had left.
        guard.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
        yield


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]
