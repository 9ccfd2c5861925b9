"""The listening socket, and what to tell the person who started the server."""

import errno
import ipaddress
import os
import socket
import sys

import psutil
from django.conf import settings
from django.core.management import CommandError

BACKLOG = 4096


def listen(host: str, port: int, *, shared: bool = False) -> socket.socket:
    if not 0 <= port <= 65535:
        raise CommandError(f"--port must be from 0 to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port),
            family=family,
            backlog=BACKLOG,
            reuse_port=shared,
            dualstack_ipv6=host == "::",
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            again = f"make run PORT={port + 1}" if _under_make() else "--port"
            raise CommandError(
                f"Port {port} is already in use on {host}. Choose another with {again}."
            ) from None
        raise CommandError(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
    except (TypeError, ValueError):
        raise CommandError(f"--host must be an address or a host name, not {host!r}.") from None
    # Accepted sockets inherit this. Without it, a second small frame waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def spread(listener: socket.socket, count: int) -> list[socket.socket]:
    """A listener for each worker. On a common one, the first to wake takes a whole crowd."""
    if sys.platform != "linux":  # Only Linux deals connections evenly among a port's listeners.
        return [listener] * count
    host, port = listener.getsockname()[:2]
    listener.close()
    return [listen(host, port, shared=True) for _ in range(count)]


def welcome(host: str, port: int) -> str:
    address = ipaddress.ip_address(host)
    here = "127.0.0.1" if address.is_unspecified else f"[{host}]" if ":" in host else host
    lines = [f"Omi is running at http://{here}:{port}/"]
    if settings.OMI_PUBLIC_URL:
        lines.append(f"Players reach it at {settings.OMI_PUBLIC_URL}/")
    elif address.is_unspecified:
        lines.append(f"Phones on the same network can open {_home_address(port)}")
    elif address.is_loopback:
        again = "make run HOST=0.0.0.0" if _under_make() else "omi serve --host 0.0.0.0"
        lines.append(f"To let phones on your home network in, run: {again}")
        lines.append(f"They can then open {_home_address(port)}")
    lines.append(f"Its data folder is {settings.DATA_DIR}. Press Ctrl-C to stop.")
    return "\n".join(lines)


def allow_many_sockets() -> None:
    """Raise the limit on open files: the usual 1,024 is only 250 tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _under_make() -> bool:
    return "MAKELEVEL" in os.environ


def _home_address(port: int) -> str:
    found = [
        entry.address
        for entries in psutil.net_if_addrs().values()
        for entry in entries
        if entry.family == socket.AF_INET and not entry.address.startswith(("127.", "169.254."))
    ]
    # Home routers hand out 192.168; the other private ranges are often a VPN's or Docker's.
    found.sort(key=lambda address: not address.startswith("192.168."))
    return f"http://{found[0] if found else '<this computer>'}:{port}/"
