"""Reads the operator's environment variables, and refuses a bad one in a single line."""

import hashlib
import ipaddress
import os
import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs
from django.core.exceptions import ImproperlyConfigured

Network = ipaddress.IPv4Network | ipaddress.IPv6Network

SQLITE_FILE = "omi.sqlite3"
KEY_FILE = "secret-key"
SLOWEST_PACE = 100
SHORTEST_SECRET = 50


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def flag(name: str) -> bool:
    if text(name) not in ("", "0", "1"):
        raise ImproperlyConfigured(f"{name} must be 0 or 1, not {text(name)!r}.")
    return text(name) == "1"


def data_dir() -> Path:
    folder = Path(text("OMI_DATA_DIR") or platformdirs.user_data_dir("omi", appauthor=False))
    folder = folder.expanduser().absolute()
    with suppress(OSError):  # Whatever needs the folder says so. `omi verify` does not.
        _create(folder)
    return folder


def secret_key(folder: Path) -> str:
    if given := text("OMI_SECRET_KEY"):
        if len(given) < SHORTEST_SECRET:
            raise ImproperlyConfigured(
                f"OMI_SECRET_KEY must have at least {SHORTEST_SECRET} characters."
            )
        return given
    path = folder / KEY_FILE
    try:
        if not path.exists():
            _create(folder)
            _generate_key(path)
        key = path.read_text(encoding="ascii", errors="ignore").strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use the data folder {folder}: {error.strerror}. Choose one with OMI_DATA_DIR."
        ) from None
    if len(key) < SHORTEST_SECRET:
        raise ImproperlyConfigured(f"{path} is damaged: restore it, or delete it for a new key.")
    return key


def pace() -> float:
    given = text("OMI_PACE") or "1"
    with suppress(ValueError):
        if 0 <= float(given) <= SLOWEST_PACE:
            return float(given)
    raise ImproperlyConfigured(
        f"OMI_PACE must be a number from 0 to {SLOWEST_PACE}, not {given!r}."
    )


def public_url() -> str:
    """The site's origin as a browser spells it, or "" if the operator has not named one."""
    given = text("OMI_PUBLIC_URL").rstrip("/")
    if not given:
        return ""
    with suppress(ValueError):
        url = urlsplit(given)
        extras = url.path or url.query or url.fragment or url.username
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and not extras:
            usual_port = ":443" if url.scheme == "https" else ":80"
            host = url.netloc.lower().removesuffix(usual_port).encode("idna").decode()
            return f"{url.scheme}://{host}"
    raise ImproperlyConfigured(
        f"OMI_PUBLIC_URL must look like https://omi.example.org, with no path, not {given!r}."
    )


def push_services() -> list[str]:
    """Origins that notifications may be sent to, besides the browsers' own push services."""
    given = [part.rstrip("/") for part in text("OMI_PUSH_SERVICES").replace(",", " ").split()]
    for origin in given:
        if not re.fullmatch(r"https?://[a-z0-9.-]+(:\d+)?", origin):
            raise ImproperlyConfigured(
                f"OMI_PUSH_SERVICES must look like https://push.example.org, not {origin!r}."
            )
    return given


def trusted_proxies() -> list[Network]:
    given = os.environ.get("OMI_TRUSTED_PROXIES", "127.0.0.1,::1")
    try:
        return [ipaddress.ip_network(part) for part in given.replace(",", " ").split()]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"OMI_TRUSTED_PROXIES must list addresses or networks: {error}."
        ) from None


def sqlite(folder: Path) -> dict[str, Any]:
    return {
        "ENGINE": "omi_site.sqlite",
        "NAME": folder / SQLITE_FILE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A transaction that upgrades from reading to writing fails instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 5,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
        },
    }


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    if not url:
        return sqlite(folder)
    config: dict[str, Any] = {}
    with suppress(ValueError):
        config = dict(dj_database_url.parse(url))
    if config.get("ENGINE") != "django.db.backends.postgresql" or not config["NAME"]:
        # The value is not repeated, because it may hold a password.
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host:5432/name."
        )
    # Such a cursor outlives its transaction, which PgBouncer's transaction mode cannot follow.
    config["DISABLE_SERVER_SIDE_CURSORS"] = True
    config["OPTIONS"] = {
        "connect_timeout": 5,
        # No health checks, which cost every move a round trip: a worker uses each connection every
        # few seconds, and so finds a dead one. Giving up soon restarts the pool's doubling delay.
        "pool": {"min_size": 2, "max_size": 13, "timeout": 5, "reconnect_timeout": 3},
        **config.get("OPTIONS", {}),
    }
    return config


def redis_url() -> str:
    given = text("REDIS_URL")
    with suppress(ValueError):
        url = urlsplit(given)
        over_tcp = url.scheme in ("redis", "rediss") and url.hostname and url.port != 0
        if not given or over_tcp or (url.scheme == "unix" and url.path):
            return given
    raise ImproperlyConfigured("REDIS_URL must look like redis://host:6379/0.")


def redis_prefix(database_name: object) -> str:
    """The site's prefix in Redis, since pub/sub ignores database numbers."""
    digest = hashlib.sha256(os.fsencode(str(database_name))).hexdigest()
    return text("OMI_REDIS_PREFIX") or f"omi-{digest[:8]}"


def _create(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def _generate_key(path: Path) -> None:
    # Linking is atomic and never overwrites, so processes that start together agree on one key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(secrets.token_urlsafe(SHORTEST_SECRET))
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            path.hardlink_to(draft.name)
